apiVersion: v1
kind: PersistentVolume
metadata:
  name: orders-data
spec:
  capacity:
    storage: 2Gi
  accessModes: [ReadWriteOnce]
  hostPath:
    path: /tmp/orders/data
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: orders-seed
spec:
  capacity:
    storage: 5Mi
  accessModes: [ReadWriteOnce]
  hostPath:
    path: /tmp/orders/seed
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: orders-data
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 2Gi
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: orders-seed
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 5Mi
