apiVersion: v1
kind: ConfigMap
metadata: {name: orders}
data: {mode: b}
