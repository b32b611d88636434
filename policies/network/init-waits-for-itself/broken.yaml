apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{port: 80}]}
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
        - {name: wait, image: "busybox:1.37", command: [sh, -c, "until nc -z web 80; do sleep 1; done"]}  # want: warning
      containers:
        - {name: main, image: "example.com/web:1", ports: [{containerPort: 80}]}
