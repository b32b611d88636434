# case: a peer under another key
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1"}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: guard}
spec:
  podSelector: {}
  ingress: [{from: [{podSelector: {matchLabels: {role: web}}}]}]  # want: warning a peer
---
# case: a peer in another namespace
apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "example.com/web:1"}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: guard, namespace: back}
spec:
  podSelector: {}
  ingress: [{from: [{podSelector: {matchLabels: {app: web}}}]}]  # want: warning add a `namespaceSelector`
---
# case: a label that the Namespace lacks
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: guard}
spec:
  podSelector: {}
  ingress: [{from: [{namespaceSelector: {matchLabels: {name: shop}}}]}]  # want: warning kubernetes.io/metadata.name: shop
---
# case: a Namespace that is not here
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: guard}
spec:
  podSelector: {}
  ingress: [{from: [{namespaceSelector: {matchLabels: {name: shop}}}]}]  # want: note
---
# case: no evidence
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: guard}
spec:
  podSelector: {matchLabels: {app: web}}  # want: note
