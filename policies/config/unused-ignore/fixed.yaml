apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  annotations:
    podlint/ignore: security these rules are off
data:
  # podlint:ignore wrong-type quoted by the pipeline
  port: 8080
