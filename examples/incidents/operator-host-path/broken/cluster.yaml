apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata:
  name: ledger
spec:
  replicas: 3
  secretName: ledger-root
  mysqlConf:
    innodb-buffer-pool-size: 2Gi
  volumeSpec:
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
