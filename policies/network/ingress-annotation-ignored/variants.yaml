# case: a dropped annotation
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: app
  annotations:
    nginx.ingress.kubernetes.io/secure-backends: "true"  # want: warning backend-protocol
spec: {ingressClassName: nginx, defaultBackend: {service: {name: app, port: {number: 80}}}}
