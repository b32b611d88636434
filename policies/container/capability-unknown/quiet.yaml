# case: lower case
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      securityContext: {capabilities: {add: [net_admin]}}
---
# case: privileged
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      securityContext: {privileged: true, capabilities: {add: [CAP_SYS_ADMIN]}}
