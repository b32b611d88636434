# case: a descriptor
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  backupURL: s3://backups/ledger/
  backupSchedule: "@every 6h"

# case: a time zone
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  backupURL: s3://backups/ledger/
  backupSchedule: "TZ=Europe/Oslo 0 0 3 * * *"

# case: a placeholder
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  backupURL: s3://backups/ledger/
  backupSchedule: "${SCHEDULE}"

# case: the cluster's URL
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  backupURL: s3://backups/ledger/
---
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlBackup
metadata: {name: once}
spec:
  clusterName: ledger

# case: its own URL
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
  clusterName: ledger
  backupURL: s3://backups/ledger/

# case: a cluster that is elsewhere
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlBackup
metadata: {name: once}
spec:
  clusterName: ledger
# case: rclone's own form
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: db}
spec:
  secretName: db
  backupURL: "gs:backups/db"
