# case: the default deadline
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: "example.com/web:1", startupProbe: {tcpSocket: {port: 80}, initialDelaySeconds: 900}}  # want: warning within 600
