apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: app
  annotations:
    nginx.ingress.kubernetes.io/rewrite-target: /
spec: {ingressClassName: nginx, defaultBackend: {service: {name: app, port: {number: 80}}}}
