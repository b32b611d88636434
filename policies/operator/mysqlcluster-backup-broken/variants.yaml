# case: a weekday read as a month
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  backupURL: s3://backups/ledger/
  backupSchedule: "0 3 * * 0"  # want: error does not parse

# case: five fields that may be meant
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  backupURL: s3://backups/ledger/
  backupSchedule: "0 0 3 * *"  # want: note

# case: every second
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  backupURL: s3://backups/ledger/
  backupSchedule: "* 0 3 * * *"  # want: warning

# case: only a time zone
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  backupURL: s3://backups/ledger/
  backupSchedule: "TZ=UTC"  # want: error

# case: no URL
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  backupSchedule: "@daily"  # want: error backupURL

# case: a backup with no URL
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
---
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlBackup
metadata: {name: once}
spec:
  clusterName: ledger  # want: warning
# case: the address of the store
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: db}
spec:
  secretName: db
  backupURL: https://store.example.com/db  # want: warning rclone remotes
# case: no remote
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: db}
spec:
  secretName: db
  initBucketURL: backups/db.xbackup.gz  # want: warning rclone remotes
