apiVersion: v1
kind: Pod
metadata: {name: app}
spec: # want: warning
  containers:
    - name: app
      image: example.com/app:1
