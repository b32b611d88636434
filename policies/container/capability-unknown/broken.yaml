apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      securityContext: {capabilities: {add: [CAP_NET_ADMIN]}}  # want: warning
