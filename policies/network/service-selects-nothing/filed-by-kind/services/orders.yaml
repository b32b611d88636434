apiVersion: v1
kind: Service
metadata: {name: orders}
spec:
  selector: {app: orders}  # want: warning orders-v2
  ports: [{port: 8080}]
