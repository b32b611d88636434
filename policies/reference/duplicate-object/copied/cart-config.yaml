apiVersion: v1
kind: ConfigMap
metadata: {name: orders}  # want: warning "cart"
data: {mode: b}
