# case: it calls the entrypoint
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:8.4
      command: [bash, -c, exec docker-entrypoint.sh mysqld --max-connections=200]
# case: a script does the set-up
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: postgres:17
      command: [sh, -c, gosu postgres initdb && exec gosu postgres postgres]
# case: a server that needs no set-up
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: redis:7.4
      command: [redis-server, --appendonly, "yes"]
# case: a client to exec into
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: postgres:17
      command: [sleep, infinity]
# case: flags for an unknown entrypoint
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/api:1
      args: [--port=8080]
