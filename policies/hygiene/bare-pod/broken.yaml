apiVersion: v1
kind: Pod
metadata: {name: app} # want: warning
spec:
  containers:
    - name: app
      image: example.com/app:1
