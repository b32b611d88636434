apiVersion: v1
kind: Pod
metadata:
  name: app
spec:
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts:
        - name: data
          mountPath: /run/docker.sock
  volumes:
    - name: data
      hostPath:
        path: /run/docker.sock
        type: Socket
