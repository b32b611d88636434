apiVersion: v1
kind: Pod
metadata:
  name: app
spec:
  initContainers:
    - name: prepare
      image: busybox:1.37
      command: [sh, -c, "chown 999:999 /mnt"]
      securityContext:
        runAsUser: 0
      volumeMounts:
        - name: data
          mountPath: /mnt
  containers:
    - name: db
      image: percona:5.7
      volumeMounts:
        - name: data
          mountPath: /var/lib/mysql
  volumes:
    - name: data
      hostPath:
        path: /srv/db
        type: DirectoryOrCreate
