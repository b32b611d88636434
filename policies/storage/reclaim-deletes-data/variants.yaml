# case: a static volume
apiVersion: v1
kind: PersistentVolume
metadata: {name: data}
spec:
  storageClassName: manual
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  nfs: {server: nas.example.com, path: /exports/data}
  persistentVolumeReclaimPolicy: Recycle  # want: note
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: data}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: db, image: mysql:8.4, volumeMounts: [{name: data, mountPath: /var/lib/mysql}]}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
