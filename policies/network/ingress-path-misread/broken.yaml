apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web}
spec:
  ingressClassName: nginx
  rules:
    - host: "example.com"
      http:
        paths:
          - {path: "/api/*", pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}  # want: warning literal text
