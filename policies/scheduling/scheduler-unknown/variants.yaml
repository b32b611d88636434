# case: the program's name
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      schedulerName: kube-scheduler  # want: warning
      containers:
        - {name: web, image: "example.com/web:1"}
