apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: web
      image: example.com/web:1.0
  nodeSelector:
    beta.kubernetes.io/os: linux # want: note kubernetes.io/os
