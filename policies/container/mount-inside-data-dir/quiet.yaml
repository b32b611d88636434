# case: the data directory was moved there
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:8.4
      args: [--datadir=/var/lib/mysql/data]
      volumeMounts: [{name: data, mountPath: /var/lib/mysql/data}]
  volumes: [{name: data, emptyDir: {}}]
# case: MySQL ignores an entry that starts with a dot
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:8.4
      volumeMounts: [{name: data, mountPath: /var/lib/mysql/.cache}]
  volumes: [{name: data, emptyDir: {}}]
# case: MariaDB does not mind
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mariadb:11.4
      volumeMounts: [{name: data, mountPath: /var/lib/mysql/logs}]
  volumes: [{name: data, emptyDir: {}}]
# case: a configuration that is not here may move it
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:8.4
      volumeMounts:
        - {name: data, mountPath: /var/lib/mysql/data}
        - {name: conf, mountPath: /etc/mysql/conf.d}
  volumes:
    - {name: data, emptyDir: {}}
    - {name: conf, configMap: {name: conf}}
