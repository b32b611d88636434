# case: injection is off
apiVersion: apps/v1
kind: Deployment
metadata: {name: app}
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}, annotations: {sidecar.istio.io/inject: "false"}}
    spec:
      volumes:
        - {name: cache, emptyDir: {}} # want: warning
      containers:
        - name: app
          image: example.com/app:1
