apiVersion: v1
kind: Pod
metadata:
  name: app
spec:
  containers:
    - name: db
      image: mysql:8.4
      volumeMounts:
        - name: data
          mountPath: /var/lib/mysql
  volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data
