# case: sizes that are right, or filled in later
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      env:
        - {name: JAVA_OPTS, value: "-Xms1G -Xmx1024m -Xss256k"}
        - {name: MORE_OPTS, value: "-Xmx${HEAP}m"}
        - {name: GOMEMLIMIT, value: 900MiB}
---
# case: quotes around text, and in JSON
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      args: ['--banner="hello there"', '-Dport="80"']
      env: [{name: FEATURE, value: '"true"'}]
---
# case: a script may read the quotes
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      command: [/start.sh, '--listen=":8080"']
---
# case: a host with its port, and no other
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      env: [{name: DB_HOST, value: "db:5432"}]
---
# case: a file among variables
apiVersion: v1
kind: ConfigMap
metadata: {name: conf}
data: {.env: "MODE=fast\n", LEVEL: "2"}
---
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      envFrom: [{configMapRef: {name: conf}}]
# case: its own resources
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      env: [{name: MEMORY, valueFrom: {resourceFieldRef: {containerName: app, resource: limits.memory}}}]
