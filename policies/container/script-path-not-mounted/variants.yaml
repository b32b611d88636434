# case: only the other container mounts it
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: data, emptyDir: {}}
  initContainers:
    - name: setup
      image: busybox:1.37
      command: [chown, "999", /srv/app]  # want: warning only in container "app"
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts:
        - {name: data, mountPath: /srv/app}
---
# case: this container mounts it elsewhere
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: data, emptyDir: {}}
  initContainers:
    - name: setup
      image: busybox:1.37
      command: [sh, -c, echo hello > /srv/app/index.html]  # want: warning
      volumeMounts:
        - {name: data, mountPath: /work}
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts:
        - {name: data, mountPath: /srv/app}
---
# case: a sidecar follows a log that it cannot see
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: data, emptyDir: {}}
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts:
        - {name: data, mountPath: /logs}
    - name: helper
      image: busybox:1.37
      command: [tail, -f, /logs/app.log]  # want: warning
---
# case: the script is mounted somewhere else
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: files, configMap: {name: files}}
  containers:
    - name: app
      image: example.com/app:1
      command: [python, /app/main.py]  # want: warning write `/files/main.py`
      volumeMounts:
        - {name: files, mountPath: /files}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: files}
data:
  main.py: |
    pass
---
# case: the script is not mounted at all
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: files, configMap: {name: files}}
  containers:
    - name: app
      image: busybox:1.37
      command: [sh, /scripts/run.sh]  # want: warning volumeMounts
---
apiVersion: v1
kind: ConfigMap
metadata: {name: files}
data:
  run.sh: |
    date
---
# case: the ConfigMap has no such script
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: files, configMap: {name: files}}
  containers:
    - name: app
      image: busybox:1.37
      command: [sh, -c, date && . /files/start.sh]  # want: error /files/run.sh
      volumeMounts:
        - {name: files, mountPath: /files}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: files}
data:
  run.sh: |
    date
---
# case: a flag looks elsewhere for a mounted file
apiVersion: v1
kind: ConfigMap
metadata: {name: conf}
data: {app.yaml: "a: 1"}
---
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  volumes: [{name: conf, configMap: {name: conf}}]
  containers:
    - name: app
      image: example.com/app:1
      args: [--config=/etc/app/app.yaml]  # want: warning /conf/app.yaml
      volumeMounts: [{name: conf, mountPath: /conf}]
---
# case: a variable names a file whose volume is not mounted
apiVersion: v1
kind: ConfigMap
metadata: {name: conf}
data: {app.yaml: "a: 1"}
---
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  volumes: [{name: conf, configMap: {name: conf}}]
  containers:
    - name: app
      image: example.com/app:1
      env: [{name: CONFIG, value: /etc/app/app.yaml}]  # want: warning volumeMounts
