apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app # want: warning cpu or memory
      image: example.com/app:1
