apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: ExternalName, externalName: 192.0.2.1}  # want: warning not as an address
