# case: both forms
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: app
  annotations:
    ingress.kubernetes.io/rewrite-target: /
    nginx.ingress.kubernetes.io/rewrite-target: /
spec: {ingressClassName: nginx, defaultBackend: {service: {name: app, port: {number: 80}}}}
---
# case: another controller
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: app
  annotations:
    ingress.kubernetes.io/rewrite-target: /
spec: {ingressClassName: haproxy, defaultBackend: {service: {name: app, port: {number: 80}}}}
