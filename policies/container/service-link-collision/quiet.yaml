# case: the container sets it
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: kibana:8.15.0
      env: [{name: SERVER_PORT, value: "5601"}]
---
apiVersion: v1
kind: Service
metadata: {name: server}
spec: {ports: [{port: 80}]}
# case: a headless Service has no links
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: kibana:8.15.0
---
apiVersion: v1
kind: Service
metadata: {name: server}
spec: {clusterIP: None, ports: [{port: 80}]}
# case: an image that ignores the link, and a use of the port that is a number
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: redis:7.4
      args: [--replica-announce-port, $(REDIS_SERVICE_PORT)]
---
apiVersion: v1
kind: Service
metadata: {name: redis}
spec: {ports: [{port: 6379}]}
---
# case: a chore in an image whose server reads the variable
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - {name: app, image: 'ghcr.io/paperless-ngx/paperless-ngx:2.11', command: [document_exporter, /export]}
---
apiVersion: v1
kind: Service
metadata: {name: paperless}
spec: {ports: [{port: 8000}]}
