apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:5.7
      args:
        - --ignore-db-dir=lost+found
