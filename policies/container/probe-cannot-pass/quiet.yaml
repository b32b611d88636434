# case: localhost on the host's network
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  hostNetwork: true
  containers:
    - name: app
      image: example.com/app:1
      readinessProbe:
        httpGet: {host: 127.0.0.1, port: 80}
---
# case: an unknown image
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      livenessProbe:
        httpGet: {port: 3306}
        periodSeconds: 1
---
# case: a startup probe holds liveness off
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:8.4
      startupProbe:
        tcpSocket: {port: 3306}
        failureThreshold: 30
      livenessProbe:
        tcpSocket: {port: 3306}
        periodSeconds: 1
---
# case: readiness kills nothing
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:8.4
      readinessProbe:
        tcpSocket: {port: 3306}
        periodSeconds: 1
---
# case: a slow client is given time
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      readinessProbe:
        exec:
          command: [mongosh, --eval, "1"]
        timeoutSeconds: 10
