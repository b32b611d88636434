apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/api:1
      env:
        - name: DB_PASSWORD
          value: change-me  # want: note DB_PASSWORD
        - name: DB_URL
          value: postgres://shop:change-me@db/shop  # want: note DB_URL
