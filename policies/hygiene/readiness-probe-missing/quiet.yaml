# case: a worker
apiVersion: apps/v1
kind: Deployment
metadata: {name: app}
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      containers:
        - name: app
          image: example.com/app:1

# case: a Job
apiVersion: batch/v1
kind: Job
metadata: {name: app}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: app
          image: example.com/app:1
          ports: [{containerPort: 80}]

# case: an init container
apiVersion: apps/v1
kind: Deployment
metadata: {name: app}
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      initContainers:
        - name: setup
          image: example.com/setup:1
      containers:
        - name: app
          image: example.com/app:1
          ports: [{containerPort: 80}]
          readinessProbe: {tcpSocket: {port: 80}}

# case: a sidecar without one
apiVersion: apps/v1
kind: Deployment
metadata: {name: app}
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      initContainers:
        - name: metrics
          image: example.com/metrics:1
          restartPolicy: Always
          ports: [{containerPort: 9100}]
      containers:
        - name: app
          image: example.com/app:1
          ports: [{containerPort: 80}]
          readinessProbe: {tcpSocket: {port: 80}}

# case: a startup probe
apiVersion: apps/v1
kind: Deployment
metadata: {name: app}
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      containers:
        - name: app
          image: example.com/app:1
          ports: [{containerPort: 80}]
          startupProbe: {tcpSocket: {port: 80}}

# case: a Helm test
apiVersion: v1
kind: Pod
metadata: {name: app, annotations: {helm.sh/hook: test}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      ports: [{containerPort: 80}]

# case: an operator's own choices
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: db}
spec: {replicas: 1, secretName: db}
