# case: Windows
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  os: {name: windows}
  containers:
    - name: app
      image: example.com/app:1

# case: Windows nodes
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  nodeSelector: {kubernetes.io/os: windows}
  containers:
    - name: app
      image: example.com/app:1

# case: a value that is filled in later
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      securityContext:
        readOnlyRootFilesystem: ${READ_ONLY}

# case: an operator's own choices
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: db}
spec: {replicas: 1, secretName: db}
