# case: a decimal mode
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - name: files
      secret:
        secretName: keys
        items: [{key: key, path: id_rsa}]
        defaultMode: 400  # want: warning 0620
  containers:
    - name: app
      image: example.com/app:1
      securityContext: {runAsUser: 1000}
      volumeMounts:
        - {name: files, mountPath: /files}
---
# case: the process is not in the group
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - name: files
      secret:
        secretName: keys
        items: [{key: key, path: id_rsa}]
        defaultMode: 0440  # want: warning
  containers:
    - name: app
      image: example.com/app:1
      securityContext: {runAsUser: 1000, runAsGroup: 1000}
      volumeMounts:
        - {name: files, mountPath: /files}
---
# case: an SSH key that anyone may read
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - name: files
      secret:
        secretName: keys
        items: [{key: key, path: id_rsa}]
        defaultMode: 0644  # want: warning private key
  containers:
    - name: app
      image: example.com/app:1
      command: [ssh, -i, /files/id_rsa, backup.example.com]
      volumeMounts:
        - {name: files, mountPath: /files}
---
# case: fsGroup opens a key file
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
        defaultMode: 0400  # want: warning private key
  containers:
    - name: app
      image: example.com/app:1
      args: [--keyFile, /files/id_rsa]
      volumeMounts:
        - {name: files, mountPath: /files}
