apiVersion: v1
kind: Pod
metadata:
  name: orders
  labels:
    name: orders
spec:
  containers:
    - name: db
      image: mysql
      resources:
        limits :
          cpu: 1
      env:
        - name: MYSQL_ROOT_PASSWORD
          value: change-me-1
        - name: MYSQL_USER
          value: orders
        - name: MYSQL_PASSWORD
          value: change-me-2
      ports:
        - containerPort: 3320
      volumeMounts:
        - name: data
          mountPath: /var/lib/mysql/data
        - name: seed
          mountPath: /var/lib/mysql/init
  volumes:
    - name: data
      persistentVolumeClaim:
        claimName: orders-data
    - name: seed
      persistentVolumeClaim:
        claimName: orders-seed
