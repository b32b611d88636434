apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  mysqlConf:
    innodb-buffer-pool-size: 1536M
