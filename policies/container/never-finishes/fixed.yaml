apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  initContainers:
    - name: setup
      image: busybox:1.37
      restartPolicy: Always
      command: [sh, -c, "while true; do date; sleep 5; done"]
  containers:
    - name: app
      image: example.com/app:1
