apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "nginx:1.27"}
    - {name: second, image: "nginx:1.26"}  # want: error listens on port 80
