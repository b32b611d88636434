# case: a misspelt name
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      args: [--ip=$(PODIP)]  # want: warning write `$(POD_IP)`
      env:
        - name: POD_IP
          valueFrom: {fieldRef: {fieldPath: status.podIP}}
---
# case: what may be a placeholder
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      env:
        - {name: PREFIX, value: $(URL_PREFIX)}  # want: note
---
# case: a name that nothing defines
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      args: [--node=$(NODE_NAME)]  # want: warning no such variable
---
# case: the runtime's variable
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      args: [--id=$(HOSTNAME)]  # want: warning runtime
---
# case: the shell's form in an argument
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      command: [serve, "--ip=${POD_IP}"]  # want: warning write `$(POD_IP)`
      env:
        - name: POD_IP
          valueFrom: {fieldRef: {fieldPath: status.podIP}}
---
# case: the shell's form in a value
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      env:
        - name: POD_IP
          valueFrom: {fieldRef: {fieldPath: status.podIP}}
        - name: URL
          value: http://$POD_IP:80  # want: warning
---
# case: subPath
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: data, emptyDir: {}}
  containers:
    - name: app
      image: example.com/app:1
      env:
        - name: POD_IP
          valueFrom: {fieldRef: {fieldPath: status.podIP}}
      volumeMounts:
        - {name: data, mountPath: /data, subPath: $(POD_IP)}  # want: warning subPathExpr
---
# case: subPathExpr of nothing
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
        - {name: data, mountPath: /data, subPathExpr: $(POD_NAME)}  # want: warning no such variable
---
# case: a command
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      env:
        - {name: ID, value: $(hostname -f)}  # want: warning no command
---
# case: a value from a ConfigMap
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      envFrom:
        - configMapRef: {name: settings}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data:
  HOST: db
  URL: mysql://$(HOST)/shop  # want: warning never expanded
---
# case: PATH is extended
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      env:
        - name: PATH
          value: $PATH:/opt/bin  # want: warning
---
# case: a probe
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      env:
        - name: POD_IP
          valueFrom: {fieldRef: {fieldPath: status.podIP}}
      readinessProbe:
        exec:
          command: [check, $(POD_IP)]  # want: warning literal
---
# case: a hook
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      env:
        - name: POD_IP
          valueFrom: {fieldRef: {fieldPath: status.podIP}}
      lifecycle:
        preStop:
          exec:
            command: [leave, $(POD_IP)]  # want: warning hook
---
# case: several in one value
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", env: [{name: URL, value: "tcp://$(QUEUE_NAME):$(QUEUE_NUMBER)"}]}  # want: warning QUEUE_NAME
---
# case: a probe that passes with any user
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - name: main
      image: example.com/db:1
      env: [{name: DB_USER, valueFrom: {secretKeyRef: {name: db, key: user}}}]
      readinessProbe: {exec: {command: [pg_isready, -U, $(DB_USER)]}}  # want: note
