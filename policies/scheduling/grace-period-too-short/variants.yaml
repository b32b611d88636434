# case: in a script
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 10
      containers:
        - {name: web, image: "example.com/web:1", lifecycle: {preStop: {exec: {command: [sh, -c, "touch /tmp/stop; sleep 20"]}}}}  # want: warning
---
# case: exactly as long
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: "example.com/web:1", lifecycle: {preStop: {exec: {command: [sleep, "30"]}}}}  # want: note
