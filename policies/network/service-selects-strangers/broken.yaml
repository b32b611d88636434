apiVersion: v1
kind: Service
metadata: {name: chat}
spec: {selector: {app: chat}, ports: [{port: 80}]}  # want: warning select by `part: web`
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: chat, part: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 80}]}
---
apiVersion: v1
kind: Pod
metadata: {name: jobs, labels: {app: chat, part: jobs}}
spec:
  containers:
    - {name: main, image: "example.com/jobs:1"}
