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
# case: a page that a stock server has
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: nginx:1.28
      readinessProbe:
        httpGet: {path: "/index.html?probe", port: 80}
---
# case: a volume may supply the page
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: data, emptyDir: {}}
  containers:
    - name: app
      image: nginx:1.28
      readinessProbe:
        httpGet: {path: /healthz, port: 80}
      volumeMounts:
        - {name: data, mountPath: /usr/share/nginx/html}
---
# case: a configuration may serve the page
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: files, configMap: {name: files}}
  containers:
    - name: app
      image: nginx:1.28
      readinessProbe:
        httpGet: {path: /healthz, port: 80}
      volumeMounts:
        - {name: files, mountPath: /etc/nginx/conf.d}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: files}
data:
  site.conf: |
    server { listen 80; location /healthz { return 200; } }
---
# case: MongoDB answers HTTP
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mongo:8.0
      readinessProbe:
        httpGet: {port: 27017}
---
# case: its own Service publishes it unready
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: shop}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      readinessProbe:
        exec:
          command: [curl, -f, http://shop/health]
---
apiVersion: v1
kind: Service
metadata: {name: shop}
spec:
  selector: {app: shop}
  ports: [{port: 80}]
  publishNotReadyAddresses: true
---
# case: a file that the script makes
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: busybox:1.37
      command: [sh, -c, "cd /tmp; touch ready; sleep infinity"]
      readinessProbe:
        exec:
          command: [cat, /tmp/ready]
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
---
# case: the sleep is in the background
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      command: [sh, -c, "sleep 90 && /app/warm & exec /app/run"]
      livenessProbe: {httpGet: {port: 80}}
