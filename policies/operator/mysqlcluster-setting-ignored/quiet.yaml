# case: an emptyDir that is asked for
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  volumeSpec: {emptyDir: {}}

# case: a percentage
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  volumeSpec: {persistentVolumeClaim: {}}
  minAvailable: 50%
