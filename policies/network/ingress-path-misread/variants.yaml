# case: ingress-nginx without use-regex
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web}
spec:
  ingressClassName: nginx
  rules:
    - host: "example.com"
      http:
        paths:
          - {path: "/api/.*", pathType: ImplementationSpecific, backend: {service: {name: web, port: {number: 80}}}}  # want: warning
---
# case: no group to rewrite to
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web, annotations: {nginx.ingress.kubernetes.io/rewrite-target: /$1}}
spec:
  ingressClassName: nginx
  rules:
    - host: "example.com"
      http:
        paths:
          - {path: "/api", pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}  # want: warning no group 1
---
# case: too few groups
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web, annotations: {nginx.ingress.kubernetes.io/rewrite-target: /$2}}
spec:
  ingressClassName: nginx
  rules:
    - host: "example.com"
      http:
        paths:
          - {path: "/api/(.*)", pathType: ImplementationSpecific, backend: {service: {name: web, port: {number: 80}}}}  # want: warning no group 2
---
# case: a pattern under Prefix
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web, annotations: {nginx.ingress.kubernetes.io/rewrite-target: /$2}}
spec:
  ingressClassName: nginx
  rules:
    - host: "example.com"
      http:
        paths:
          - {path: "/api(/|$)(.*)", pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}  # want: note
