# case: a worker of the same image
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{port: 80}]}  # want: warning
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
metadata: {name: worker, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", args: [work]}
---
# case: a selector copied from another Service
apiVersion: v1
kind: Service
metadata: {name: api}
spec: {selector: {app: api}, ports: [{port: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: api}, ports: [{port: 80}]}  # want: warning no Service selects Pod "web"
---
apiVersion: v1
kind: Pod
metadata: {name: api, labels: {app: api}}
spec:
  containers:
    - {name: main, image: "example.com/api:1", ports: [{containerPort: 80}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 80}]}
---
# case: two applications on one port
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: shop}, ports: [{port: 80}]}  # want: warning a Service of its own
---
apiVersion: v1
kind: Service
metadata: {name: api}
spec: {selector: {part: api}, ports: [{port: 80}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: shop, part: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 80}]}
---
apiVersion: v1
kind: Pod
metadata: {name: api, labels: {app: shop, part: api}}
spec:
  containers:
    - {name: main, image: "example.com/api:1", ports: [{containerPort: 80}]}
---
# case: a hook
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{port: 80}]}  # want: note
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 80}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, annotations: {helm.sh/hook: pre-upgrade}}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      restartPolicy: Never
      containers:
        - {name: main, image: "example.com/migrate:1"}
