# case: group 0 may read
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/api:1
      securityContext: {runAsUser: 1000}
      volumeMounts: [{name: keys, mountPath: /etc/keys}]
  volumes: [{name: keys, secret: {secretName: keys, defaultMode: 0440}}]
# case: an unknown user
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/api:1
      volumeMounts: [{name: keys, mountPath: /etc/keys}]
  volumes: [{name: keys, secret: {secretName: keys, defaultMode: 0400}}]
# case: the entrypoint reads it as root
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: postgres:17
      env: [{name: POSTGRES_PASSWORD_FILE, value: /etc/keys/password}]
      volumeMounts: [{name: keys, mountPath: /etc/keys}]
  volumes: [{name: keys, secret: {secretName: keys, defaultMode: 0400}}]
