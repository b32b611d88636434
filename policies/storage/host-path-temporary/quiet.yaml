# case: scratch space
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: example.com/app:1, volumeMounts: [{name: data, mountPath: /data}]}]
  volumes: [{name: data, hostPath: {path: /tmp/cache}}]

# case: minikube keeps it
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data}
spec: {storageClassName: manual, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /tmp/hostpath_pv/data}}

# case: a name that only starts alike
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data}
spec: {storageClassName: manual, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /tmpfs-not/data}}

# case: an NFS server's path
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data}
spec:
  storageClassName: manual
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  nfs: {server: nas.example.com, path: /tmp/data}
