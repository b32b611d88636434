# case: no limit
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/api:1
      env: [{name: JAVA_OPTS, value: -Xmx8g}]
      resources: {requests: {memory: 1Gi}}
# case: a share of the limit
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/api:1
      env: [{name: JAVA_OPTS, value: -XX:MaxRAMPercentage=75}]
      resources: {limits: {memory: 256Mi}}
# case: the last flag wins
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/api:1
      command: [java, -Xmx4g, -Xmx512m, -jar, api.jar]
      resources: {limits: {memory: 1Gi}}
# case: a small sidecar
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/reloader:1
      resources: {limits: {memory: 10Mi}}
---
---
# case: a share that is the whole, which a small program never fills
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      env: [{name: JAVA_OPTS, value: "-XX:MaxRAMPercentage=100"}]
      resources: {limits: {memory: 512Mi}}
# case: a limit of its own above the default
apiVersion: v1
kind: LimitRange
metadata: {name: defaults, namespace: shop}
spec: {limits: [{type: Container, default: {memory: 256Mi}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: app, namespace: shop}
spec:
  containers:
    - {name: app, image: "example.com/app:1", command: [java, -Xmx1g, -jar, app.jar], resources: {limits: {memory: 2Gi}}}
