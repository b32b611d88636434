# case: Kubernetes units, and no limit
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  mysqlConf: {innodb-buffer-pool-size: 2Gi}

# case: a pool within the limit
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  podSpec: {resources: {requests: {memory: 1Gi}, limits: {memory: 1Gi}}}
  mysqlConf: {innodb_buffer_pool_size: 512M}

# case: options that this version has
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  mysqlConf: {query-cache-size: 0, port: 3306, long-query-time: "0.5", max_connections: 9}

# case: a loose option
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  mysqlVersion: "8.0"
  mysqlConf: {loose-query-cache-size: 0}
