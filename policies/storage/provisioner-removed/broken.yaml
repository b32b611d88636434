apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: disk
provisioner: kubernetes.io/rbd  # want: error Kubernetes 1.31
