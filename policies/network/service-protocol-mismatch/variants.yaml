# case: UDP to a TCP server
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{port: 80, protocol: UDP}]}  # want: warning
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "nginx:1.27"}
---
# case: the container may only have left it out
apiVersion: v1
kind: Service
metadata: {name: syslog}
spec: {selector: {app: syslog}, ports: [{port: 514, protocol: UDP}]}  # want: note
---
apiVersion: v1
kind: Pod
metadata: {name: syslog, labels: {app: syslog}}
spec:
  containers:
    - {name: main, image: "example.com/syslog:1", ports: [{containerPort: 514}]}
