apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: https://example.com/api:1  # want: error URL scheme
