# case: it looks first
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
  initContainers:
    - name: setup
      image: example.com/tools:1
      command: [sh, -c, "[ -d /data/site ] || git clone https://example.com/site.git /data/site"]
      volumeMounts: [{name: data, mountPath: /data}]
  containers:
    - name: app
      image: example.com/app:1
---
# case: it removes first
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
  initContainers:
    - name: setup
      image: example.com/tools:1
      command: [sh, -c, "rm -rf /data/site && git clone https://example.com/site.git /data/site"]
      volumeMounts: [{name: data, mountPath: /data}]
  containers:
    - name: app
      image: example.com/app:1
---
# case: it carries on
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
  initContainers:
    - name: setup
      image: example.com/tools:1
      command: [sh, -c, "mkdir /data/logs; chown 1000 /data/logs"]
      volumeMounts: [{name: data, mountPath: /data}]
  containers:
    - name: app
      image: example.com/app:1
---
# case: a volume that starts empty
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  volumes: [{name: data, emptyDir: {}}]
  initContainers:
    - name: setup
      image: example.com/tools:1
      command: [sh, -c, "mkdir /data/logs"]
      volumeMounts: [{name: data, mountPath: /data}]
  containers:
    - name: app
      image: example.com/app:1
