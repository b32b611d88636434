# case: the wrong scheme, on a named port
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: nginx:1.28
      ports:
        - {name: web, containerPort: 80}
      readinessProbe:
        httpGet: {port: web, scheme: HTTPS}  # want: warning scheme: HTTP
---
# case: a page that a stock server lacks
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: nginx:1.28
      readinessProbe:
        httpGet: {path: /healthz, port: 80}  # want: warning 404
---
# case: a server that ships no page
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: tomcat:10.1
      readinessProbe:
        httpGet: {path: /, port: 8080}  # want: warning 404
---
# case: its own Service
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: shop}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      readinessProbe:
        exec:
          command: [curl, -f, http://shop/health]  # want: warning no endpoint
---
apiVersion: v1
kind: Service
metadata: {name: shop}
spec:
  selector: {app: shop}
  ports: [{port: 80}]
---
# case: a file that nothing makes
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: busybox:1.37
      command: [sh, -c, "touch /tmp/ready; sleep infinity"]
      readinessProbe:
        exec:
          command: [cat, /tmp/healthy]  # want: warning nothing makes
---
# case: localhost is the node
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      readinessProbe:
        httpGet: {host: localhost, port: 80}  # want: warning the node
---
# case: a Service's name
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      readinessProbe:
        tcpSocket: {host: db.shop.svc, port: 80}  # want: warning resolve
---
# case: a command that does not end
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      readinessProbe:
        exec:
          command: [ping, db]  # want: warning timeout
---
# case: a slow client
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
        timeoutSeconds: 1  # want: warning mongosh
---
# case: liveness strikes during the first start
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:8.4
      livenessProbe:
        tcpSocket: {port: 3306}
        initialDelaySeconds: 5  # want: warning first start
        periodSeconds: 5
---
# case: a URL as the path
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      livenessProbe: {httpGet: {port: 80, path: "http://localhost/health"}}  # want: warning URL
---
# case: the command sleeps first
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      command: [sh, -c, "sleep 90; exec /app/run"]
      livenessProbe: {httpGet: {port: 80}}  # want: warning 90s
