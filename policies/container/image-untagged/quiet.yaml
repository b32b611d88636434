# case: a digest
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/api:latest@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
# case: a placeholder
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: ${IMAGE}
