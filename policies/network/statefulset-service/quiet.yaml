# case: the Service selects nothing, which is its own finding
apiVersion: v1
kind: Service
metadata: {name: db}
spec: {clusterIP: None, selector: {app: other}, ports: [{port: 80}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  serviceName: db
  replicas: 3
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers:
        - {name: main, image: "example.com/db:1"}
---
# case: no serviceName, and no need of one
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers:
        - {name: main, image: "example.com/db:1"}
