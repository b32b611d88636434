# case: a foreground command follows
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: nginx:1.28
      command: [sh, -c, nginx && tail -f /dev/null]
---
# case: a Job uses the server that it starts
apiVersion: batch/v1
kind: Job
metadata: {name: app}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: app
          image: example.com/app:1
          command: [sh, -c, pg_ctl start && psql -f /seed.sql]
---
# case: a subcommand that shares a name
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      args: [cron]
---
# case: wait follows
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      command: [sh, -c, "serve & wait"]
---
# case: the configuration keeps it in front
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: files, configMap: {name: files}}
  containers:
    - name: app
      image: nginx:1.28
      command: [nginx, -c, /files/nginx.conf]
      volumeMounts:
        - {name: files, mountPath: /files}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: files}
data:
  nginx.conf: |
    daemon off;
    events {}
---
# case: the configuration is not here
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: files, configMap: {name: files}}
  containers:
    - name: app
      image: nginx:1.28
      command: [nginx, -c, /files/nginx.conf]
      volumeMounts:
        - {name: files, mountPath: /files}
---
# case: the script edits the configuration
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: nginx:1.28
      command: [sh, -c, "echo 'daemon off;' >> /etc/nginx/nginx.conf; nginx"]
---
# case: a hook starts a daemon beside the server
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: nginx:1.28
      lifecycle:
        postStart:
          exec:
            command: [service, cron, start]
