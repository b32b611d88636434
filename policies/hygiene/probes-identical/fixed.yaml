apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      readinessProbe: {httpGet: {path: /health, port: 80}}
      livenessProbe: {httpGet: {path: /health, port: 80}, failureThreshold: 10}
