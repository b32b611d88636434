# case: static volumes still bind
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: disk}
provisioner: kubernetes.io/no-provisoner  # want: note
