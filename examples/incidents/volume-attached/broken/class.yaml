apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: ceph-block
provisioner: ceph.rook.io/block
reclaimPolicy: Delete
