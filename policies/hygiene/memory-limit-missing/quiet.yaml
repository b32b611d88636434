# case: a LimitRange's maximum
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
spec: {limits: [{type: Container, max: {memory: 1Gi}}]}

# case: the pod's resources
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  resources: {limits: {memory: 64Mi}}
  containers:
    - name: app
      image: example.com/app:1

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
