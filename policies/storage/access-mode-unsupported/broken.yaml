apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: disk
provisioner: ebs.csi.aws.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
spec:
  storageClassName: disk
  accessModes:
    - ReadWriteMany  # want: error ebs.csi.aws.com
  resources:
    requests:
      storage: 1Gi
