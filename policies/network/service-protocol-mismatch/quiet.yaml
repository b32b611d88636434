# case: both protocols
apiVersion: v1
kind: Service
metadata: {name: dns}
spec: {selector: {app: dns}, ports: [{name: a, port: 53}, {name: b, port: 53, protocol: UDP}]}
---
apiVersion: v1
kind: Pod
metadata: {name: dns, labels: {app: dns}}
spec:
  containers:
    - {name: main, image: "example.com/dns:1", ports: [{containerPort: 53, protocol: UDP}]}
