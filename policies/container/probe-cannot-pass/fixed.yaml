apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:8.4
      readinessProbe:
        tcpSocket: {port: 3306}
