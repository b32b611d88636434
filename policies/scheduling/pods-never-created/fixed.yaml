apiVersion: apps/v1
kind: StatefulSet
metadata: {name: orders-database, namespace: shop}
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers:
        - {name: web, image: "example.com/web:1"}
