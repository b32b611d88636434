apiVersion: v1
kind: Secret
metadata: {name: keys}
stringData: {api-token: x}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      env:
        - name: TOKEN
          valueFrom:
            secretKeyRef: {name: keys, key: api-token}
