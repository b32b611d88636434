apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "example.com/app:1", envFrom: [{configMapRef: {name: settings}}]}]
