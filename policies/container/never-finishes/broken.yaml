apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  initContainers:
    - name: setup
      image: busybox:1.37
      command: [sh, -c, "while true; do date; sleep 5; done"]  # want: error loops for ever
  containers:
    - name: app
      image: example.com/app:1
