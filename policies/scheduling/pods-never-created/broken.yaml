apiVersion: apps/v1
kind: StatefulSet
metadata: {name: orders-database-primary-for-the-european-storefront-blue, namespace: shop}  # want: error 4 characters too long
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers:
        - {name: web, image: "example.com/web:1"}
