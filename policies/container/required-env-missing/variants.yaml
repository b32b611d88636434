# case: another image's variable
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:8.4  # want: error MYSQL_ROOT_PASSWORD
      env: [{name: MARIADB_ROOT_PASSWORD, value: change-me}]
# case: an empty value
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mariadb:11.4  # want: error
      env: [{name: MARIADB_ROOT_PASSWORD, value: ""}]
# case: a Secret that is here and lacks the name
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: bitnamilegacy/redis:7.2  # want: error REDIS_PASSWORD
      envFrom: [{secretRef: {name: cache}}]
---
apiVersion: v1
kind: Secret
metadata: {name: cache}
stringData: {password: change-me}
# case: the claim may hold a database already
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:8.4  # want: warning
      volumeMounts: [{name: data, mountPath: /var/lib/mysql}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
# case: one of a pair
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mongo:8.0
      env:
        - name: MONGO_INITDB_ROOT_USERNAME  # want: error MONGO_INITDB_ROOT_PASSWORD
          value: admin
# case: behind a script
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:8.4  # want: warning
      command: [sh, -c, rm -rf /var/lib/mysql/lost+found; exec docker-entrypoint.sh mysqld]
