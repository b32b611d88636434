apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  securityContext: {fsGroup: 1000}
  volumes:
    - name: files
      secret:
        secretName: keys
        items: [{key: key, path: id_rsa}]
        defaultMode: 0400
  containers:
    - name: app
      image: example.com/app:1
      securityContext: {runAsUser: 1000}
      volumeMounts:
        - {name: files, mountPath: /files}
