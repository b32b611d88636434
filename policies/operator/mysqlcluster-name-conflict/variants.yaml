# case: a long name
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}  # want: error 47
spec:
  secretName: root

# case: a dot
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger.eu}  # want: error dot
spec:
  secretName: root

# case: a Service defined in advance
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
---
apiVersion: v1
kind: Service
metadata: {name: ledger-mysql-master}  # want: note
spec: {ports: [{port: 3306}]}

# case: a ConfigMap
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
---
apiVersion: v1
kind: ConfigMap
metadata: {name: ledger-mysql}  # want: warning

# case: parts of the pod
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  podSpec:
    labels: {app.kubernetes.io/name: ledger}  # want: error selects
    volumes: [{name: conf, emptyDir: {}}]  # want: error volume
    volumeMounts: [{name: conf, mountPath: /etc/mysql}]  # want: error mount path
    containers:
      - name: sidecar  # want: error container
        image: example.com/agent:1
        ports: [{containerPort: 8080}]  # want: error 8080
# case: a host name that replication cuts
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: customer-billing-database, namespace: customer-billing-production}  # want: warning 60 characters
spec:
  secretName: db
  replicas: 2
