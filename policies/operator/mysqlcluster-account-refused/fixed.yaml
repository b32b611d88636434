apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
---
apiVersion: v1
kind: Secret
metadata: {name: root}
stringData: {ROOT_PASSWORD: change-me}
