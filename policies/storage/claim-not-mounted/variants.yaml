# case: a claim of a Deployment
apiVersion: apps/v1
kind: Deployment
metadata: {name: app}
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]  # want: warning
      containers:
        - name: app
          image: example.com/app:1
---
# case: a pod that only has it bound
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]  # want: note
  containers:
    - name: app
      image: example.com/app:1
