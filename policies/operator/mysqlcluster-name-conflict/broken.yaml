apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
---
apiVersion: v1
kind: Service
metadata: {name: mysql}  # want: error
spec: {ports: [{port: 3306}]}
