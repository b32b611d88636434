# case: a mounted configuration
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  automountServiceAccountToken: false
  volumes: [{name: kube, secret: {secretName: kube}}]
  containers:
    - name: app
      image: example.com/app:1
      command: [kubectl, get, pods]
      volumeMounts: [{name: kube, mountPath: /root/.kube}]
---
# case: work that needs no cluster
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  automountServiceAccountToken: false
  containers:
    - name: app
      image: example.com/app:1
      command: [kubectl, kustomize, /src]
