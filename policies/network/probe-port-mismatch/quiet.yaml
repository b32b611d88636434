# case: no declared port
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", livenessProbe: {httpGet: {port: 80}}}
---
# case: a flag has the number
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 3000}], args: ["--health=:8080"], livenessProbe: {httpGet: {port: 8080}}}
---
# case: a sidecar has it
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 3000}], livenessProbe: {httpGet: {port: 80}}}
    - {name: proxy, image: "example.com/proxy:1", ports: [{containerPort: 80}]}
---
# case: another host
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 3000}], livenessProbe: {httpGet: {host: example.com, port: 80}}}
---
# case: a client's own default
apiVersion: v1
kind: Pod
metadata: {name: db, labels: {app: db}}
spec:
  containers:
    - {name: main, image: "example.com/db:1", ports: [{containerPort: 3307}], livenessProbe: {exec: {command: [mysqladmin, ping, -h, localhost]}}}
---
# case: DNS has TCP too
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      ports: [{containerPort: 53, protocol: UDP}]
      livenessProbe: {tcpSocket: {port: 53}}
