# case: a warning that has a rule of its own
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: web
      image: example.com/web:1.0
      resources:
        limits: {memory: 512m}
