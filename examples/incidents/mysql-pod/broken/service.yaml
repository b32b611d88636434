apiVersion: v1
kind: Service
metadata:
  name: orders-svc
spec:
  ports:
    - port: 3320
  selector:
    name: orders-svc
