# case: a canary
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{port: 80}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 80}]}
---
apiVersion: v1
kind: Pod
metadata: {name: canary, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:2"}
---
# case: a named target port
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 80, name: http}]}
---
apiVersion: v1
kind: Pod
metadata: {name: jobs, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/jobs:1"}
---
# case: headless
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {clusterIP: None, selector: {app: web}, ports: [{port: 80}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 80}]}
---
apiVersion: v1
kind: Pod
metadata: {name: jobs, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/jobs:1"}
---
# case: a second name for one workload
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{port: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: www}
spec: {selector: {app: web}, ports: [{port: 80}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 80}]}
