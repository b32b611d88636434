apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      args: [--tls-cert-file=/tls/tls.crt]
      ports: [{containerPort: 8080}]
      livenessProbe: {httpGet: {port: 8080}}  # want: warning TLS
