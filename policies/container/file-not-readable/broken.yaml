apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  securityContext: {runAsUser: 1000}
  containers:
    - name: app
      image: example.com/api:1
      volumeMounts: [{name: keys, mountPath: /etc/keys}]
  volumes:
    - name: keys
      secret:
        secretName: keys
        defaultMode: 0400  # want: warning only root can read
