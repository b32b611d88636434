# case: only flags
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/api:1
      command: [--port=8080]  # want: error rename `command` to `args`
# case: a subcommand
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: minio/minio
      command: [server, /data]  # want: error "server"
# case: flags for an image with no entrypoint
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: busybox:1.37
      args: [-c, sleep 600]  # want: error no entrypoint
# case: a shell before the server
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:8.4
      args: [sh, -c, mysqld --max-connections=200]  # want: warning set-up
# case: the volume may hold a database
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:8.4
      command: [mysqld]  # want: warning
      volumeMounts: [{name: data, mountPath: /var/lib/mysql}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
# case: a server told to idle
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: redis:7.4
      command: [sleep, infinity]  # want: warning port 6379
      ports: [{containerPort: 6379}]
# case: a server told to wait for input
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: postgres:17
      command: [cat]  # want: warning postgres never starts
      tty: true
      ports: [{containerPort: 5432}]
---
# case: args repeat the program
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      command: [python]
      args: [python, app.py]  # want: error its own name
