apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
  initContainers:
    - name: setup
      image: example.com/tools:1
      command: [sh, -c, "mkdir /data/logs"]  # want: warning mkdir
      volumeMounts: [{name: data, mountPath: /data}]
  containers:
    - name: app
      image: example.com/app:1
