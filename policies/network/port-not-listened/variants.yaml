# case: the only declared port
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "nginx:1.27", ports: [{containerPort: 8080}]}  # want: warning nginx:1.27 listens on 80
---
# case: a spare declared port
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "nginx:1.27", ports: [{containerPort: 80}, {containerPort: 443}]}  # want: note
---
# case: the Service uses its name
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "nginx:1.27", ports: [{containerPort: 8080, name: http}]}  # want: warning
---
# case: the Service repeats its number
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{port: 8080}]}  # want: warning
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "nginx:1.27", ports: [{containerPort: 8080}]}  # want: note
---
# case: a probe
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "nginx:1.27", readinessProbe: {tcpSocket: {port: 8080}}}  # want: warning readinessProbe
---
# case: a variable moves the port
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{port: 8080}]}  # want: warning PORT sets the port to 3000
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 8080}], env: [{name: PORT, value: "3000"}]}  # want: note
---
# case: a flag moves the port
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{port: 80}]}  # want: warning `targetPort: 5678`
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", args: ["-listen=:5678"]}
---
# case: a script binds another port
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{port: 80}]}  # want: warning 8000
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", command: [python3, -m, http.server, "8000"]}
---
# case: an exec probe
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "nginx:1.27", readinessProbe: {exec: {command: [curl, -f, "http://localhost:8080/"]}}}  # want: warning dials port 8080
