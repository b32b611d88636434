apiVersion: v1
kind: Node
metadata: {name: node-a, labels: {pool: gpu}}
spec: {taints: [{key: dedicated, value: gpu, effect: NoSchedule}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {pool: gpu}
      tolerations: [{key: dedicated, value: gpu}]
      containers:
        - {name: web, image: "example.com/web:1"}
