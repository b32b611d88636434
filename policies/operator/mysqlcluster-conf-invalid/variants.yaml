# case: a removed option
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  mysqlVersion: "8.0"
  mysqlConf: {query_cache_size: 0}  # want: error removed

# case: an image that is not known
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  image: example.com/db:1
  mysqlConf: {max-allowed-packet: 0.5G}  # want: warning

# case: a misspelt option
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  mysqlConf: {max_conections: 100}  # want: warning max-connections

# case: an option that never existed
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  mysqlConf: {innodb-buffer-size: 128M}  # want: warning

# case: a moved port
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  mysqlConf: {port: 3307}  # want: error 3306

# case: a moved data directory
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  mysqlConf: {datadir: /data}  # want: error

# case: a pool that fills the limit
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
  podSpec: {resources: {requests: {memory: 1Gi}, limits: {memory: 1Gi}}}
  mysqlConf: {innodb-buffer-pool-size: 1Gi}  # want: warning limit
