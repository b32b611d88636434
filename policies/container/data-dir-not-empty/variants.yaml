# case: an inline disk
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:5.7
      volumeMounts:
        - {name: data, mountPath: /var/lib/mysql}  # want: warning --ignore-db-dir
  volumes: [{name: data, gcePersistentDisk: {pdName: data, fsType: ext4}}]
# case: a claim that is not here
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: percona:5.7
      volumeMounts:
        - {name: data, mountPath: /var/lib/mysql}  # want: note may hold
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
