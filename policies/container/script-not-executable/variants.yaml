# case: chmod does not help, and is not reported too
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: files, configMap: {name: files}}
  containers:
    - name: app
      image: busybox:1.37
      command:
        - sh
        - -c
        - |
          chmod +x /files/run.sh
          /files/run.sh  # want: error
      volumeMounts:
        - {name: files, mountPath: /files}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: files}
data:
  run.sh: |
    #!/bin/sh
    date
---
# case: only root may run it
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: files, configMap: {name: files, defaultMode: 484}}
  containers:
    - name: app
      image: busybox:1.37
      command: [sh, -c, /files/run.sh]  # want: error 0744
      securityContext: {runAsUser: 1000}
      volumeMounts:
        - {name: files, mountPath: /files}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: files}
data:
  run.sh: |
    #!/bin/sh
    date
---
# case: no interpreter line
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: files, configMap: {name: files, defaultMode: 493}}
  containers:
    - name: app
      image: busybox:1.37
      command: [/files/run.sh]  # want: error #!
      volumeMounts:
        - {name: files, mountPath: /files}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: files}
data:
  run.sh: |
    date
---
# case: an edit in place
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: files, configMap: {name: files}}
  containers:
    - name: app
      image: busybox:1.37
      command: [sh, -c, sed -i s/a/b/ /files/app.conf && serve]  # want: error emptyDir
      volumeMounts:
        - {name: files, mountPath: /files}
---
# case: a read-only mount
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: data, emptyDir: {}}
  containers:
    - name: app
      image: busybox:1.37
      command: [touch, /data/ready]  # want: error readOnly
      volumeMounts:
        - {name: data, mountPath: /data, readOnly: true}
---
# case: a recursive chown reaches the mount
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: files, configMap: {name: files}}
  containers:
    - name: app
      image: busybox:1.37
      command: [chown, -R, "999", /srv]  # want: error /srv/conf
      volumeMounts:
        - {name: files, mountPath: /srv/conf}
