# case: no hosts
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlUser
metadata: {name: app}
spec:
  clusterRef: {name: ledger}
  user: app
  password: {name: app, key: password}
  allowedHosts: []  # want: error allowedHosts

# case: a user's empty password
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlUser
metadata: {name: app}
spec:
  clusterRef: {name: ledger}
  user: app
  password: {name: app, key: password}
  allowedHosts: ["%"]
---
apiVersion: v1
kind: Secret
metadata: {name: app}
stringData: {password: ""}  # want: error

# case: another namespace
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlDatabase
metadata: {name: books, namespace: shop}
spec:
  database: books
  clusterRef: {name: ledger, namespace: data}  # want: warning --allow-cross-namespace-database
