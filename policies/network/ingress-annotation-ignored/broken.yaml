apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: app
  annotations:
    ingress.kubernetes.io/rewrite-target: /  # want: warning
spec: {ingressClassName: nginx, defaultBackend: {service: {name: app, port: {number: 80}}}}
