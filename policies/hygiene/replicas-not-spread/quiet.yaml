# case: one replica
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

# case: anti-affinity
apiVersion: apps/v1
kind: Deployment
metadata: {name: app}
spec:
  replicas: 3
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: app}}}
      containers:
        - name: app
          image: example.com/app:1

# case: a host port
apiVersion: apps/v1
kind: Deployment
metadata: {name: app}
spec:
  replicas: 3
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      containers:
        - name: app
          image: example.com/app:1
          ports: [{containerPort: 80, hostPort: 80}]

# case: one node on purpose
apiVersion: apps/v1
kind: Deployment
metadata: {name: app}
spec:
  replicas: 3
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      nodeSelector: {kubernetes.io/hostname: node-1}
      containers:
        - name: app
          image: example.com/app:1

# case: a parallel Job
apiVersion: batch/v1
kind: Job
metadata: {name: app}
spec:
  parallelism: 3
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: app
          image: example.com/app:1

# case: an operator's own choices
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: db}
spec: {replicas: 3, secretName: db}
