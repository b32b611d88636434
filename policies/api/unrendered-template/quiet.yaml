apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  summary: "{{ $labels.instance }} is down"
  page: |
    {{ range .Alerts }}{{ .Status }}{{ end }}
