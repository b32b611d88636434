apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  automountServiceAccountToken: false
  containers:
    - name: app
      image: example.com/app:1
