# case: localhost
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  initContainers:
    - {name: wait, image: "busybox:1.37", command: [sh, -c, "until nc -z localhost 80; do sleep 1; done"]}  # want: warning
  containers:
    - {name: main, image: "example.com/web:1", ports: [{containerPort: 80}]}
