apiVersion: v1
kind: Pod
metadata:
  name: ledger
spec:
  securityContext:
    fsGroup: 999
  containers:
    - name: db
      image: percona:5.7
      env:
        - name: MYSQL_ROOT_PASSWORD
          valueFrom:
            secretKeyRef: {name: ledger-root, key: ROOT_PASSWORD}
      volumeMounts:
        - name: data
          mountPath: /var/lib/mysql
  volumes:
    - name: data
      hostPath:
        path: /srv/ledger
        type: DirectoryOrCreate
---
apiVersion: v1
kind: Secret
metadata:
  name: ledger-root
stringData:
  ROOT_PASSWORD: change-me
