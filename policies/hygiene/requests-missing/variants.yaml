# case: one of the two
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      resources:
        requests: {cpu: 100m} # want: warning for memory

# case: a LimitRange of another namespace
apiVersion: v1
kind: Pod
metadata: {name: app, namespace: shop}
spec:
  containers:
    - name: app # want: warning
      image: example.com/app:1
---
apiVersion: v1
kind: LimitRange
metadata: {name: app, namespace: blog}
spec: {limits: [{type: Container, defaultRequest: {cpu: 100m, memory: 64Mi}}]}

# case: an autoscaler that only recommends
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
          resources: {} # want: warning
---
apiVersion: autoscaling.k8s.io/v1
kind: VerticalPodAutoscaler
metadata: {name: app}
spec: {targetRef: {apiVersion: apps/v1, kind: Deployment, name: app}, updatePolicy: {updateMode: "Off"}}
