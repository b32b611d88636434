# case: through a claim, with no type
apiVersion: v1
kind: PersistentVolume
metadata: {name: data}
spec:
  storageClassName: manual
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  hostPath:
    path: /srv/db  # want: warning
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: db, image: percona:5.7, volumeMounts: [{name: data, mountPath: /var/lib/mysql}]}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]

# case: runAsUser keeps the entrypoint from changing the owner
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  securityContext: {runAsUser: 1000}
  containers: [{name: db, image: mysql:8.4, volumeMounts: [{name: data, mountPath: /var/lib/mysql}]}]
  volumes:
    - name: data
      hostPath:
        path: /srv/db  # want: warning as user 1000
        type: DirectoryOrCreate

# case: a chown to another user
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  initContainers:
    - name: prepare
      image: busybox:1.37
      command: [sh, -c, "chown 1001 /mnt"]
      securityContext: {runAsUser: 0}
      volumeMounts: [{name: data, mountPath: /mnt}]
  containers: [{name: db, image: percona:5.7, volumeMounts: [{name: data, mountPath: /var/lib/mysql}]}]
  volumes:
    - name: data
      hostPath:
        path: /srv/db  # want: warning is handed to user 1001
        type: DirectoryOrCreate

# case: a script writes it
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  securityContext: {runAsUser: 1000}
  containers:
    - {name: app, image: busybox:1.37, command: [sh, -c, "date > /data/now"], volumeMounts: [{name: data, mountPath: /data}]}
  volumes:
    - name: data
      hostPath:
        path: /srv/db  # want: warning /data/now
        type: DirectoryOrCreate

# case: an unknown image with an fsGroup
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  securityContext: {runAsUser: 1000, fsGroup: 1000}
  containers: [{name: app, image: example.com/app:1, volumeMounts: [{name: data, mountPath: /data}]}]
  volumes:
    - name: data
      hostPath:
        path: /srv/db  # want: warning
        type: DirectoryOrCreate

# case: an unknown image
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  securityContext: {runAsUser: 1000}
  containers: [{name: app, image: example.com/app:1, volumeMounts: [{name: data, mountPath: /data}]}]
  volumes:
    - name: data
      hostPath:
        path: /srv/db  # want: note
        type: DirectoryOrCreate
