apiVersion: apps/v1
kind: Deployment
metadata: {name: app} # want: warning
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      containers:
        - name: app
          image: example.com/app:1
