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
---
# case: unready peers are published
apiVersion: v1
kind: Service
metadata: {name: app}
spec: {clusterIP: None, publishNotReadyAddresses: true, selector: {app: app}, ports: [{port: 7000}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: app}
spec:
  serviceName: app
  replicas: 3
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      containers:
        - name: app
          image: example.com/app:1
          env: [{name: PEERS, value: "app-0.app:7000,app-1.app:7000,app-2.app:7000"}]
          readinessProbe: {httpGet: {port: 7000}}
---
# case: one seed
apiVersion: v1
kind: Service
metadata: {name: app}
spec: {clusterIP: None, selector: {app: app}, ports: [{port: 7000}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: app}
spec:
  serviceName: app
  replicas: 3
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      containers:
        - name: app
          image: example.com/app:1
          env: [{name: SEEDS, value: app-0.app}]
          readinessProbe: {httpGet: {port: 7000}}
---
# case: ready once the port is open
apiVersion: v1
kind: Service
metadata: {name: app}
spec: {clusterIP: None, selector: {app: app}, ports: [{port: 7000}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: app}
spec:
  serviceName: app
  replicas: 3
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      containers:
        - name: app
          image: example.com/app:1
          env: [{name: PEERS, value: "app-0.app:7000,app-1.app:7000,app-2.app:7000"}]
          readinessProbe: {tcpSocket: {port: 7000}}
