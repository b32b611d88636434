# case: the Namespace has the label
apiVersion: v1
kind: Namespace
metadata: {name: shop, labels: {name: shop}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: guard}
spec:
  podSelector: {}
  ingress: [{from: [{namespaceSelector: {matchLabels: {name: shop}}}]}]
---
# case: the label that every namespace has
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: guard}
spec:
  podSelector: {}
  ingress: [{from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: shop}}}]}]
---
# case: a label for clients to opt in with
apiVersion: v1
kind: Pod
metadata: {name: db, labels: {app: db}}
spec:
  containers:
    - {name: main, image: "example.com/db:1"}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: db}
spec:
  podSelector: {matchLabels: {app: db}}
  ingress: [{from: [{podSelector: {matchLabels: {app: db, db-client: "true"}}}]}]
---
# case: the pods that a controller here makes
apiVersion: v1
kind: Pod
metadata: {name: operator, labels: {app: operator}}
spec:
  containers:
    - {name: main, image: "example.com/operator:1"}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: guard}
spec:
  podSelector: {}
  ingress: [{from: [{podSelector: {matchLabels: {example.com/managed-by: operator}}}]}]
