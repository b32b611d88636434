apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: postgres:17
      command: [postgres, -c, max_connections=200]  # want: error as root
