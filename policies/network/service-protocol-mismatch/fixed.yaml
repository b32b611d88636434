apiVersion: v1
kind: Service
metadata: {name: syslog}
spec: {selector: {app: syslog}, ports: [{port: 514, protocol: UDP}]}
---
apiVersion: v1
kind: Pod
metadata: {name: syslog, labels: {app: syslog}}
spec:
  containers:
    - {name: main, image: "example.com/syslog:1", ports: [{containerPort: 514, protocol: UDP}]}
