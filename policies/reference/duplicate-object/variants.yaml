# case: in a named namespace
apiVersion: v1
kind: ConfigMap
metadata: {name: orders, namespace: shop}
data: {mode: a}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: orders, namespace: shop}  # want: warning
data: {mode: b}
