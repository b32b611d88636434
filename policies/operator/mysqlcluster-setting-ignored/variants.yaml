# case: a number of pods
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  volumeSpec: {persistentVolumeClaim: {}}
  minAvailable: "1"  # want: warning percentage

# case: two kinds of volume
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  volumeSpec:
    persistentVolumeClaim: {}
    hostPath: {path: /srv/db}  # want: warning ignored

# case: no volume
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  volumeSpec: {}  # want: note emptyDir
