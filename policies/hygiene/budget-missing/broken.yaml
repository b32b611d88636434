apiVersion: apps/v1
kind: Deployment
metadata: {name: app}
spec:
  replicas: 3 # want: warning
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      containers:
        - name: app
          image: example.com/app:1
