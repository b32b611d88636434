apiVersion: v1
kind: Pod
metadata: {name: api}
spec:
  containers:
    - name: api
      image: example.com/api:1
      resources:
        limits:
          memory: 512Mi
