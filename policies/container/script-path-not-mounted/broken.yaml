apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: data, emptyDir: {}}
  initContainers:
    - name: setup
      image: busybox:1.37
      command: [sh, -c, chown 999 /mtn/store]  # want: warning /mnt/store
      volumeMounts:
        - {name: data, mountPath: /mnt/store}
  containers:
    - name: app
      image: example.com/app:1
