# case: a LimitRange with only a request
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app # want: warning
      image: example.com/app:1
---
apiVersion: v1
kind: LimitRange
metadata: {name: app}
spec: {limits: [{type: Container, defaultRequest: {memory: 64Mi}}]}

# case: a sidecar
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  initContainers:
    - name: proxy # want: warning "proxy"
      image: example.com/proxy:1
      restartPolicy: Always
  containers:
    - name: app
      image: example.com/app:1
      resources: {limits: {memory: 64Mi}}
