apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  mode: {{ mode }} # want: note template
