apiVersion: v1
kind: PersistentVolume
metadata: {name: blog}
spec: {storageClassName: manual, capacity: {storage: 3Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /srv/blog}}
