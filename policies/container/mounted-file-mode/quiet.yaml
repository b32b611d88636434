# case: the user is unknown
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - name: files
      secret:
        secretName: keys
        items: [{key: key, path: id_rsa}]
        defaultMode: 0400
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts:
        - {name: files, mountPath: /files}
---
# case: the process may be in group 0
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - name: files
      secret:
        secretName: keys
        items: [{key: key, path: id_rsa}]
        defaultMode: 0440
  containers:
    - name: app
      image: example.com/app:1
      securityContext: {runAsUser: 1000}
      volumeMounts:
        - {name: files, mountPath: /files}
---
# case: a private SSH key
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - name: files
      secret:
        secretName: keys
        items: [{key: key, path: id_rsa}]
        defaultMode: 0400
  containers:
    - name: app
      image: example.com/app:1
      command: [ssh, -i, /files/id_rsa, backup.example.com]
      volumeMounts:
        - {name: files, mountPath: /files}
---
# case: SSH does not check a key of another user
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - name: files
      secret:
        secretName: keys
        items: [{key: key, path: id_rsa}]
        defaultMode: 0444
  containers:
    - name: app
      image: example.com/app:1
      command: [ssh, -i, /files/id_rsa, backup.example.com]
      securityContext: {runAsUser: 1000}
      volumeMounts:
        - {name: files, mountPath: /files}
---
# case: a token
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - name: files
      projected:
        defaultMode: 0600
        sources:
          - serviceAccountToken: {path: token}
  containers:
    - name: app
      image: example.com/app:1
      securityContext: {runAsUser: 1000}
      volumeMounts:
        - {name: files, mountPath: /files}
