apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:8.4
      args:
        - --ignore-db-dir=lost+found  # want: error MySQL 8.0 removed
