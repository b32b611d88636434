# case: limits
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      resources: {limits: {cpu: 1, memory: 64Mi}}

# case: the pod's resources
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  resources: {requests: {cpu: 1, memory: 64Mi}}
  containers:
    - name: app
      image: example.com/app:1

# case: a LimitRange
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
---
apiVersion: v1
kind: LimitRange
metadata: {name: app}
spec: {limits: [{type: Container, defaultRequest: {cpu: 100m, memory: 64Mi}}]}

# case: a vertical autoscaler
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
---
apiVersion: autoscaling.k8s.io/v1
kind: VerticalPodAutoscaler
metadata: {name: app}
spec: {targetRef: {apiVersion: apps/v1, kind: Deployment, name: app}, updatePolicy: {updateMode: "Recreate"}}

# case: an init container
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  initContainers:
    - name: setup
      image: example.com/setup:1
  containers:
    - name: app
      image: example.com/app:1
      resources: {requests: {cpu: 1, memory: 64Mi}}

# case: a value that is filled in later
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      resources:
        requests:
          cpu: ${CPU}
          memory: 64Mi

# case: a Helm test
apiVersion: v1
kind: Pod
metadata: {name: app, annotations: {helm.sh/hook: test}}
spec:
  containers:
    - name: app
      image: example.com/app:1

# case: an operator's own choices
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: db}
spec: {replicas: 1, secretName: db}
