# case: a Secret that is elsewhere
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlUser
metadata: {name: app}
spec:
  clusterRef: {name: ledger}
  user: app
  password: {name: app, key: password}
  allowedHosts: ["%"]

# case: a placeholder
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
---
apiVersion: v1
kind: Secret
metadata: {name: root}
data: {ROOT_PASSWORD: "${PASSWORD}"}

# case: the same namespace
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlDatabase
metadata: {name: books, namespace: data}
spec:
  database: books
  clusterRef: {name: ledger, namespace: data}

# case: an unknown namespace
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlDatabase
metadata: {name: books}
spec:
  database: books
  clusterRef: {name: ledger, namespace: data}
