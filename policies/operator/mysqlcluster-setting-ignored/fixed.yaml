apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  volumeSpec: {persistentVolumeClaim: {}}
  podSpec:
    resources:
      requests: {memory: 2Gi}
      limits: {memory: 2Gi}
