apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: disk
provisioner: rancher.io/local-path
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
spec:
  storageClassName: disk
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 1Gi
