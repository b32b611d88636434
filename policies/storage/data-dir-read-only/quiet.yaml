# case: a backup
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: db
      image: mysql:8.4
      command: [sleep, infinity]
      volumeMounts: [{name: data, mountPath: /var/lib/mysql, readOnly: true}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]

# case: a server that only reads
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: db
      image: mysql:8.4
      args: [--innodb-read-only]
      volumeMounts: [{name: data, mountPath: /var/lib/mysql, readOnly: true}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
