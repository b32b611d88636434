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
        - name: app
          image: example.com/app:1
  volumeClaimTemplates:
    - metadata:
        name: data  # want: warning
      spec:
        storageClassName: disk
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 1Gi
