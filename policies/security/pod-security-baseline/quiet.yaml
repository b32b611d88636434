# case: no security context
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1

# case: a default capability
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      securityContext: {capabilities: {add: [CHOWN]}}

# case: a safe sysctl
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  securityContext: {sysctls: [{name: net.ipv4.tcp_syncookies, value: "1"}]}
  containers:
    - name: app
      image: example.com/app:1

# case: a check that this version lacks
# given: {kubernetesVersion: "1.33"}
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      livenessProbe: {httpGet: {port: 80, host: example.com}}

# case: an operator's own choices
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: db}
spec: {replicas: 1, secretName: db}

# case: the Namespace enforces the level, which is reported as an error
apiVersion: v1
kind: Namespace
metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: baseline}}
---
apiVersion: v1
kind: Pod
metadata: {name: app, namespace: shop}
spec:
  hostPID: true
  containers:
    - name: app
      image: example.com/app:1
