apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/api:1
      env:
        - {name: MYSQL_ALLOW_EMPTY_PASSWORD, value: "yes"}
        - {name: DB_PASSWORD_FILE, value: /run/db/password}
        - {name: ADMIN_PASSWORD, value: "${ADMIN_PASSWORD}"}
        - {name: PROXY_BYPASS, value: example.com}
        - {name: EMPTY_PASSWORD, value: ""}
