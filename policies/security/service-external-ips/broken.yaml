apiVersion: v1
kind: Service
metadata: {name: app}
spec:
  selector: {app: app}
  ports: [{port: 80}]
  externalIPs: [192.0.2.1] # want: warning 192.0.2.1
