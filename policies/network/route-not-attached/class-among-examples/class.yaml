apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: external}
spec: {controller: example.com/ingress}
