apiVersion: v1
kind: Secret
metadata: {name: db}
data: {password: Y2hhbmdlLW1lCg==}  # want: warning newline
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "example.com/app:1", env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}]}]
