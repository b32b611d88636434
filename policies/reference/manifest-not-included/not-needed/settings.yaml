apiVersion: v1
kind: ConfigMap
metadata: {name: settings}  # want: note
data: {mode: a}
