apiVersion: v1
kind: ConfigMap
metadata: {name: orders}
data: {mode: a}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: cart}
data: {mode: b}
