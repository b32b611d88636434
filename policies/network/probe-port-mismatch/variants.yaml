# case: a dropped digit
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 9090}], livenessProbe: {tcpSocket: {port: 909}}}  # want: warning
---
# case: swapped digits
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 5432}], livenessProbe: {tcpSocket: {port: 5423}}}  # want: warning
---
# case: another default
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 3000}], livenessProbe: {httpGet: {port: 8080}}}  # want: warning
---
# case: one path on two ports
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 7000}], livenessProbe: {httpGet: {port: 7001}}, readinessProbe: {httpGet: {port: 7000}}}  # want: warning
---
# case: an undeclared health port
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 8080}], livenessProbe: {httpGet: {port: 8081}}}  # want: note
---
# case: an exec probe
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 3000}], livenessProbe: {exec: {command: [curl, -f, "http://localhost/"]}}}  # want: warning probe port 3000
---
# case: a UDP port
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      ports: [{containerPort: 8125, protocol: UDP}]
      livenessProbe: {tcpSocket: {port: 8125}}  # want: warning UDP
