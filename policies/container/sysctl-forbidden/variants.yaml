# case: an unsafe parameter
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  securityContext: {sysctls: [{name: net.core.somaxconn, value: "1"}]}  # want: warning
  containers:
    - name: app
      image: example.com/app:1
---
# case: on chosen nodes
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  nodeSelector: {pool: tuned}
  securityContext: {sysctls: [{name: net.core.somaxconn, value: "1"}]}  # want: note
  containers:
    - name: app
      image: example.com/app:1
