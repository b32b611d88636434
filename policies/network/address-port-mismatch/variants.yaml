# case: the scheme implies the port
apiVersion: v1
kind: Service
metadata: {name: api}
spec: {selector: {app: api}, ports: [{port: 8080}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", env: [{name: API, value: "http://api/v1"}]}  # want: warning dial port 8080
---
# case: a second variable
apiVersion: v1
kind: Service
metadata: {name: api}
spec: {selector: {app: api}, ports: [{port: 80, targetPort: 9000}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", env: [{name: API_HOST, value: "api"}, {name: API_PORT, value: "9000"}]}  # want: warning
---
# case: a wait loop
apiVersion: v1
kind: Service
metadata: {name: api}
spec: {selector: {app: api}, ports: [{port: 80, targetPort: 9000}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  initContainers:
    - {name: wait, image: "busybox:1.37", command: [sh, -c, "until nc -z api 81; do sleep 1; done"]}  # want: warning
  containers:
    - {name: main, image: "example.com/web:1"}
---
# case: a ConfigMap that two pods read
apiVersion: v1
kind: Service
metadata: {name: api}
spec: {selector: {app: api}, ports: [{port: 80, targetPort: 9000}]}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: conf}
data: {API: "http://api.default.svc:9000"}  # want: warning
---
apiVersion: v1
kind: Pod
metadata: {name: a, labels: {app: a}}
spec:
  containers:
    - {name: main, image: "example.com/a:1", envFrom: [{configMapRef: {name: conf}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: b, labels: {app: b}}
spec:
  containers:
    - {name: main, image: "example.com/b:1", envFrom: [{configMapRef: {name: conf}}]}
---
# case: headless
apiVersion: v1
kind: Service
metadata: {name: api}
spec: {clusterIP: None, selector: {app: api}, ports: [{port: 80, targetPort: 9000}]}
---
apiVersion: v1
kind: Pod
metadata: {name: api, labels: {app: api}}
spec:
  containers:
    - {name: main, image: "example.com/api:1", ports: [{containerPort: 9000}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", args: [--server=api:80]}  # want: warning dial port 9000
---
# case: ExternalName
apiVersion: v1
kind: Service
metadata: {name: api}
spec: {type: ExternalName, externalName: example.com, ports: [{port: 80, targetPort: 9000}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", args: [--server=api:80]}  # want: warning maps no ports
---
# case: a proxy in the pod
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", args: ["--upstream=http://127.0.0.1:8000"]}  # want: warning dial port 8080
    - {name: app, image: "example.com/app:1", ports: [{containerPort: 8080}]}
