# case: a device
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: "example.com/web:1", resources: {limits: {nvidia.com/gpus: 1}}}  # want: warning `nvidia.com/gpu`
---
# case: a device with no domain
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: "example.com/web:1", resources: {limits: {nvidia/gpu: 1}}}  # want: warning
---
# case: a capital
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {kubernetes.io/os: Linux}  # want: error `linux`
      containers:
        - {name: web, image: "example.com/web:1"}
---
# case: another provider's spelling
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: eks.amazonaws.com/capacityType, operator: In, values: [on-demand]}  # want: error `ON_DEMAND`
      containers:
        - {name: web, image: "example.com/web:1"}
---
# case: a value like no other
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {kubernetes.io/os: plan9}  # want: warning linux or windows
      containers:
        - {name: web, image: "example.com/web:1"}
---
# case: a key
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {kubernetes.io/hostnmae: node-a}  # want: warning kubernetes.io/hostname
      containers:
        - {name: web, image: "example.com/web:1"}
---
# case: the wrong prefix
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      topologySpreadConstraints:
        - {maxSkew: 1, whenUnsatisfiable: DoNotSchedule, topologyKey: kubernetes.io/zone, labelSelector: {matchLabels: {app: web}}}  # want: warning topology.kubernetes.io/zone
      containers:
        - {name: web, image: "example.com/web:1"}
---
# case: a toleration
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      tolerations: [{key: node-role.kubernetes.io/control-palne, operator: Exists}]  # want: warning
      containers:
        - {name: web, image: "example.com/web:1"}
---
# case: another term can be met
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: kubernetes.io/arch, operator: In, values: [aarch64]}  # want: note
              - matchExpressions:
                  - {key: kubernetes.io/arch, operator: In, values: [amd64]}
      containers:
        - {name: web, image: "example.com/web:1"}
