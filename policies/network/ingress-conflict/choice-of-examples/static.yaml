apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: static}
spec:
  rules:
    - host: shop.example.com
      http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: static, port: {number: 80}}}}]}  # want: note
