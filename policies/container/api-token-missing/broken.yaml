apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  automountServiceAccountToken: false  # want: warning kubectl
  containers:
    - name: app
      image: example.com/app:1
      command: [kubectl, get, pods]
