apiVersion: v1
kind: ConfigMap
metadata: {name: orders}  # want: note
data: {mode: b}
