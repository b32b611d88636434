apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  backupURL: s3://backups/ledger/
  backupSchedule: "0 3 * * *"  # want: warning 0 0 3 * * *
