apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  volumeSpec: {persistentVolumeClaim: {}}
  podSpec:
    resources:
      limits: {memory: 2Gi}  # want: warning requests
