# case: a liveness probe
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  progressDeadlineSeconds: 60
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: "example.com/web:1", livenessProbe: {tcpSocket: {port: 80}, initialDelaySeconds: 90}}
---
# case: a StatefulSet has no deadline
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: "example.com/web:1", readinessProbe: {tcpSocket: {port: 80}, initialDelaySeconds: 900}}
