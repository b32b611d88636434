apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: files
provisioner: file.csi.azure.com
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: app
spec:
  serviceName: app
  selector:
    matchLabels:
      app: app
  template:
    metadata:
      labels:
        app: app
    spec:
      containers:
        - name: db
          image: postgres:16
          volumeMounts:
            - name: data
              mountPath: /var/lib/postgresql/data  # want: warning uid=999
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        storageClassName: files
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 1Gi
