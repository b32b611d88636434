# case: an init container mounts it
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: cache, emptyDir: {}}
  initContainers:
    - name: setup
      image: example.com/setup:1
      volumeMounts: [{name: cache, mountPath: /cache}]
  containers:
    - name: app
      image: example.com/app:1

# case: a device
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes: [{name: disk, persistentVolumeClaim: {claimName: disk}}]
  containers:
    - name: app
      image: example.com/app:1
      volumeDevices: [{name: disk, devicePath: /dev/xvda}]

# case: an injected sidecar
apiVersion: apps/v1
kind: Deployment
metadata: {name: app}
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}, annotations: {vault.hashicorp.com/agent-inject: "true"}}
    spec:
      volumes:
        - {name: cache, emptyDir: {}}
      containers:
        - name: app
          image: example.com/app:1

# case: an operator's own choices
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: db}
spec: {replicas: 1, secretName: db}
