apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: postgres:17
      env: [{name: PGDATA, value: /var/lib/postgresql/data/pgdata}]
      volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}]
  volumes: [{name: data, gcePersistentDisk: {pdName: data, fsType: ext4}}]
