# case: a delay helps only at the start
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      readinessProbe: {httpGet: {path: /health, port: 80}}
      livenessProbe: {httpGet: {path: /health, port: 80}, initialDelaySeconds: 30} # want: warning

# case: less patience
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      readinessProbe: {httpGet: {path: /health, port: 80}, periodSeconds: 30}
      livenessProbe: {httpGet: {path: /health, port: 80}} # want: warning
