# case: a directory as a file
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: example.com/app:1, volumeMounts: [{name: data, mountPath: /data}]}]
  volumes:
    - name: data
      hostPath:
        path: /var/log
        type: FileOrCreate  # want: warning

# case: a file as a directory
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: example.com/app:1, volumeMounts: [{name: data, mountPath: /data}]}]
  volumes:
    - name: data
      hostPath:
        path: /etc/machine-id
        type: DirectoryOrCreate  # want: warning

# case: a relative path
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data}
spec:
  storageClassName: manual
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  hostPath:
    path: ./data  # want: warning not an absolute path

# case: a home directory
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: example.com/app:1, volumeMounts: [{name: data, mountPath: /data}]}]
  volumes:
    - name: data
      hostPath:
        path: "~/data"  # want: warning

# case: a subPath of a file
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: example.com/app:1, volumeMounts: [{name: data, mountPath: /data, subPath: app.ini}]}]
  volumes:
    - name: data
      hostPath:
        path: /srv/app.ini
        type: File  # want: error subPath

# case: a file as a data directory
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: db, image: mysql:8.4, volumeMounts: [{name: data, mountPath: /var/lib/mysql}]}]
  volumes:
    - name: data
      hostPath:
        path: /srv/db
        type: FileOrCreate  # want: error keeps its data
