apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  enableServiceLinks: false
  containers:
    - name: app
      image: kibana:8.15.0
---
apiVersion: v1
kind: Service
metadata: {name: server}
spec: {ports: [{port: 80}]}
