apiVersion: v1
kind: Service
metadata: {name: api}
spec: {selector: {app: api}, ports: [{port: 80}]}
---
apiVersion: v1
kind: Pod
metadata: {name: api, labels: {app: api}}
spec:
  containers:
    - {name: main, image: "example.com/api:1"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      initContainers:
        - {name: wait, image: "busybox:1.37", command: [sh, -c, "until nc -z api 80; do sleep 1; done"]}
      containers:
        - {name: main, image: "example.com/web:1", ports: [{containerPort: 80}]}
