# case: one character over
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: aaaaaaaaaaaaaaaaaaaa-bbbbbbbbbbbbbbbbbbbb-ccccccccccd, namespace: shop}  # want: error 1 character
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers:
        - {name: web, image: "example.com/web:1"}
---
# case: a node and a gate
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeName: node-a  # want: error
      schedulingGates: [{name: example.com/hold}]
      containers:
        - {name: web, image: "example.com/web:1"}
---
# case: a Rollout is not validated
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: "example.com/web:1", volumeMounts: [{name: data, mountPath: /data}]}  # want: error data
---
# case: a priority
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      priority: 1000  # want: warning
      containers:
        - {name: web, image: "example.com/web:1"}
---
# case: an overhead
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      overhead: {cpu: 100m}  # want: error
      containers:
        - {name: web, image: "example.com/web:1"}
---
# case: a mount that the user adds to an operator's pods
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: ledger
  podSpec:
    volumeMounts: [{name: certs, mountPath: /certs}]  # want: error certs
