apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: host, hostPath: {path: /var/run/docker.sock}}
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts:
        - {name: host, mountPath: /host} # want: warning docker.sock
