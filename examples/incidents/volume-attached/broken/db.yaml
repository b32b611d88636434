apiVersion: apps/v1
kind: Deployment
metadata:
  name: blog-db
spec:
  selector:
    matchLabels:
      app: blog-db
  template:
    metadata:
      labels:
        app: blog-db
    spec:
      containers:
        - name: db
          image: mysql:5.6
          env:
            - name: MYSQL_ROOT_PASSWORD
              valueFrom:
                secretKeyRef: {name: blog-db, key: password}
          ports:
            - containerPort: 3306
          volumeMounts:
            - name: data
              mountPath: /var/lib/mysql
      volumes:
        - name: data
          persistentVolumeClaim:
            claimName: blog-db
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: blog-db
spec:
  storageClassName: ceph-block
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 10Gi
---
apiVersion: v1
kind: Service
metadata:
  name: blog-db
spec:
  clusterIP: None
  selector:
    app: blog-db
  ports:
    - port: 3306
---
apiVersion: v1
kind: Secret
metadata:
  name: blog-db
stringData:
  password: change-me
