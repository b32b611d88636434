# case: args drop the flag of the default command
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: nginx:1.28
      args: [nginx]  # want: error
---
# case: an unknown image may have its own configuration
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      command: [/usr/sbin/nginx]  # want: warning
---
# case: a mounted configuration that does not prevent it
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: files, configMap: {name: files}}
  containers:
    - name: app
      image: example.com/app:1
      command: [nginx, -c, /files/nginx.conf]  # want: error
      volumeMounts:
        - {name: files, mountPath: /files}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: files}
data:
  nginx.conf: |
    events {}
---
# case: a service script
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      command: [sh, -c, service ssh start && echo up]  # want: error the daemon itself
---
# case: a trailing ampersand
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      command:
        - sh
        - -c
        - |
          cd /app
          nohup ./serve &  # want: error wait
---
# case: a Job that only starts its work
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
          command: [sh, -c, "backup &"]  # want: warning
---
# case: a flag that forks
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      command: [redis-server, --daemonize, "yes"]  # want: error --daemonize
---
# case: after an unknown program
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      command: [sh, -c, prepare && /usr/sbin/sshd]  # want: warning -D
