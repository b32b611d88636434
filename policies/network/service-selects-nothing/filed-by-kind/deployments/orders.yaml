apiVersion: apps/v1
kind: Deployment
metadata: {name: orders}
spec:
  selector: {matchLabels: {app: orders-v2}}
  template:
    metadata: {labels: {app: orders-v2}}
    spec:
      containers:
        - {name: main, image: "example.com/orders:2", ports: [{containerPort: 8080}]}
