# case: a file, in a claim that may hold a database
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: postgres:17
      env: [{name: PGDATA, value: /data/pg}]
      volumeMounts:
        - {name: data, mountPath: /data}
        - {name: conf, mountPath: /data/pg/pg_hba.conf, subPath: pg_hba.conf}  # want: warning /data/pg
  volumes:
    - {name: data, persistentVolumeClaim: {claimName: data}}
    - {name: conf, configMap: {name: conf}}
