# case: a Secret that is not here may set it
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: postgres:17
      envFrom: [{secretRef: {name: db}}]
# case: the client
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: postgres:17
      command: [psql, -h, db]
# case: a tag from before the check
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: postgres:9.6.2
# case: the script sets it
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: postgres:17
      command: [sh, -c, 'export POSTGRES_PASSWORD="$(cat /run/password)"; exec docker-entrypoint.sh postgres']
# case: an init container restores the data
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: postgres:17
      volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}]
  initContainers:
    - name: clone
      image: postgres:17
      command: [pg_basebackup, -h, primary, -D, /data]
      volumeMounts: [{name: data, mountPath: /data}]
  volumes: [{name: data, emptyDir: {}}]
# case: not the official image
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/team/postgres:17
