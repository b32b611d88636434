# case: a digest does not say the version
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
      args: [--ignore-db-dir=lost+found]
# case: a loose option
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:8.4
      args: [--loose-ignore-db-dir=lost+found]
# case: a value that is not known
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: redis:7.4
      args: [--maxmemory, $(LIMIT)]
      env: [{name: LIMIT, valueFrom: {resourceFieldRef: {resource: limits.memory}}}]
# case: MariaDB keeps its query cache
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mariadb:11.4
      args: [--query-cache-size=0]
