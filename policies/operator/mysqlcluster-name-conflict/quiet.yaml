# case: the longest name
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
spec:
  secretName: root

# case: two clusters
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
---
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: orders}
spec:
  secretName: root

# case: another namespace
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger, namespace: a}
spec:
  secretName: root
---
apiVersion: v1
kind: Service
metadata: {name: mysql, namespace: b}
spec: {ports: [{port: 3306}]}

# case: a container that mounts the operator's volume
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  podSpec:
    labels: {app.kubernetes.io/name: mysql, team: books}
    initContainers: [{name: chown, image: "busybox:1.36", volumeMounts: [{name: data, mountPath: /var/lib/mysql}]}]
# case: a long host name with no replica
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: customer-billing-database, namespace: customer-billing-production}
spec:
  secretName: db
  replicas: 1
# case: a long host name in MySQL 8
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: customer-billing-database, namespace: customer-billing-production}
spec:
  secretName: db
  replicas: 2
  mysqlVersion: "8.0"
