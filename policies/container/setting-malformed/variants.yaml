# case: a fraction, as an argument
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      command: [java, -Xmx1.5g, -jar, /app.jar]  # want: warning
---
# case: the initial heap is the larger
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      env: [{name: JAVA_OPTS, value: -Xms1g -Xmx512m}]  # want: warning above
---
# case: Go's limit
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      env: [{name: GOMEMLIMIT, value: 900Mi}]  # want: warning MiB
---
# case: quotes in a flag
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      args: ['--listen=":8080"']  # want: warning quotes
---
# case: quotes in a variable
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      env: [{name: DB_PORT, value: '"5432"'}]  # want: warning quotes
---
# case: the port twice
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      env:
        - {name: DB_HOST, value: "db:5432"}  # want: warning again
        - {name: DB_PORT, value: "5432"}
---
# case: a file under envFrom
apiVersion: v1
kind: ConfigMap
metadata: {name: conf}
data: {.env: "MODE=fast\nLEVEL=2\n"}
---
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      envFrom: [{configMapRef: {name: conf}}]  # want: warning whole file
# case: the resources of no container
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      env: [{name: MEMORY, valueFrom: {resourceFieldRef: {containerName: web, resource: limits.memory}}}]  # want: warning pod lacks
