apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: host, hostPath: {path: /etc/localtime}}
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts:
        - {name: host, mountPath: /host, readOnly: true}
