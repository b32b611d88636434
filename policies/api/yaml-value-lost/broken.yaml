apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  mode: fast
data: # want: warning written twice
  level: high
