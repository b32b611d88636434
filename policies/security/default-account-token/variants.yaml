# case: the pod overrides the account
apiVersion: v1
kind: ServiceAccount
metadata: {name: default}
automountServiceAccountToken: false
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  serviceAccountName: default
  automountServiceAccountToken: true # want: warning
  containers:
    - name: app
      image: example.com/app:1
