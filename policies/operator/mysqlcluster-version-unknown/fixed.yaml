apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  mysqlVersion: "8.0"
