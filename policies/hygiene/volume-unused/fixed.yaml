apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: cache, emptyDir: {}}
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts: [{name: cache, mountPath: /cache}]
