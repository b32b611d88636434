# case: another protocol
apiVersion: v1
kind: Service
metadata: {name: dns}
spec: {selector: {app: dns}, ports: [{port: 53, targetPort: dns}]}  # want: error a TCP port
---
apiVersion: v1
kind: Pod
metadata: {name: dns, labels: {app: dns}}
spec:
  containers:
    - {name: main, image: "example.com/dns:1", ports: [{containerPort: 53, name: dns, protocol: UDP}]}
---
# case: a probe
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 8080}], readinessProbe: {httpGet: {port: web}}}  # want: error names none
---
# case: a probe names another container's port
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", livenessProbe: {tcpSocket: {port: http}}}  # want: error
    - {name: proxy, image: "example.com/proxy:1", ports: [{containerPort: 80, name: http}]}
---
# case: a NetworkPolicy
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 80}]}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: web}
spec:
  podSelector: {matchLabels: {app: web}}
  ingress: [{ports: [{port: http}]}]  # want: warning
---
# case: an extra port for a feature that is off
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{port: 80, name: http}, {port: 9100, name: stats, targetPort: stats}]}  # want: note
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 80}]}
---
# case: a second port that was left without its name
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{port: 80, name: http}, {port: 9100, name: stats, targetPort: stats}]}  # want: error
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 80}, {containerPort: 9100}]}
---
# case: a policy that allows one port more than the pod has
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 80, name: http}]}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: web}
spec:
  podSelector: {matchLabels: {app: web}}
  ingress: [{ports: [{port: http}, {port: https}]}]  # want: note
