apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: busybox:1.37
      command:
        - sh
        - -c
        - until nc -z db 5432; do sleep 1 done  # want: error does not parse
