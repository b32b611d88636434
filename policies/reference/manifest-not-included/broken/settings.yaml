apiVersion: v1
kind: ConfigMap
metadata: {name: settings}  # want: warning needs
data: {mode: a}
