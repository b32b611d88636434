# case: another path
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      readinessProbe: {httpGet: {path: /health, port: 80}}
      livenessProbe: {httpGet: {path: /live, port: 80}}

# case: a longer period
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      readinessProbe: {httpGet: {path: /health, port: 80}}
      livenessProbe: {httpGet: {path: /health, port: 80}, periodSeconds: 30}

# case: a longer timeout
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      readinessProbe: {httpGet: {path: /health, port: 80}}
      livenessProbe: {httpGet: {path: /health, port: 80}, timeoutSeconds: 5}

# case: one probe
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      readinessProbe: {tcpSocket: {port: 80}}

# case: an operator's own choices
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: db}
spec: {replicas: 1, secretName: db}
