# case: 52 characters
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: aaaaaaaaaaaaaaaaaaaa-bbbbbbbbbbbbbbbbbbbb-cccccccccc, namespace: shop}
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers:
        - {name: web, image: "example.com/web:1"}
---
# case: a Deployment's name may be longer
apiVersion: apps/v1
kind: Deployment
metadata: {name: aaaaaaaaaaaaaaaaaaaa-bbbbbbbbbbbbbbbbbbbb-ccccccccccdddd, namespace: shop}
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers:
        - {name: web, image: "example.com/web:1"}
---
# case: a sound Rollout
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: "example.com/web:1"}
---
# case: an image has a rule of its own
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: "example.com/web:1 "}
---
# case: an exported priority
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      priority: 0
      containers:
        - {name: web, image: "example.com/web:1"}
---
# case: a priority with its class
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      priority: 1000
      priorityClassName: high
      containers:
        - {name: web, image: "example.com/web:1"}
---
# case: a name that the operator has taken has a rule of its own
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: ledger
  podSpec:
    volumes: [{name: conf, emptyDir: {}}]
