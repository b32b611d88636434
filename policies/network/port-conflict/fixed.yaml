apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers:
    - {name: main, image: "nginx:1.27"}
    - {name: second, image: "nginxinc/nginx-unprivileged:1.27"}
