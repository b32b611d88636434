apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: files, configMap: {name: files, defaultMode: 493}}
  containers:
    - name: app
      image: busybox:1.37
      command: [/files/run.sh]
      volumeMounts:
        - {name: files, mountPath: /files}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: files}
data:
  run.sh: |
    #!/bin/sh
    date
