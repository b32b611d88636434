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
  volumeMode: Block
---
apiVersion: v1
kind: Pod
metadata:
  name: app
spec:
  containers:
    - name: app
      image: example.com/app:1
      volumeDevices:
        - name: data
          devicePath: /dev/data
  volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data
