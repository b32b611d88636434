apiVersion: v1
kind: Service
metadata: {name: orders}
spec: {selector: {app: ordres}, ports: [{port: 80}]}  # want: warning set the selector to `app: orders`
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: orders}
spec:
  selector: {matchLabels: {app: orders}}
  template:
    metadata: {labels: {app: orders}}
    spec:
      containers:
        - {name: main, image: "example.com/orders:1", ports: [{containerPort: 80}]}
