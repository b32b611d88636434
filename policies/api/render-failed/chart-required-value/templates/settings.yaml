apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  host: {{ required "set database.host" .Values.database.host }} # want: note set database.host
