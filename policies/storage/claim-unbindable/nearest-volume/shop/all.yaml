apiVersion: v1
kind: PersistentVolume
metadata: {name: shop}
spec: {storageClassName: manual, capacity: {storage: 2Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /srv/shop}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: shop}
spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
