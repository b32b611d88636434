apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:8.4
      env:
        - {name: MYSQL_RANDOM_ROOT_PASSWORD, value: "yes"}
        - {name: MYSQL_DATABASE, value: shop}
        - {name: MYSQL_USER, value: shop}
        - {name: MYSQL_PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}
