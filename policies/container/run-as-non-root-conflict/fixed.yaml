apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: prom/prometheus:v2.53.0
      securityContext:
        runAsNonRoot: true
        runAsUser: 65534
