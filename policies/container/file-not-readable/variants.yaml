# case: another group
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/api:1
      securityContext: {runAsUser: 1000, runAsGroup: 1000}
      volumeMounts: [{name: keys, mountPath: /etc/keys}]
  volumes:
    - {name: keys, secret: {secretName: keys, defaultMode: 0440}}  # want: warning
# case: a server that has left root behind
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mongo:8.0
      args: [--keyFile=/etc/keys/key]
      volumeMounts: [{name: keys, mountPath: /etc/keys}]
  volumes:
    - {name: keys, secret: {secretName: keys, defaultMode: 0400}}  # want: warning
