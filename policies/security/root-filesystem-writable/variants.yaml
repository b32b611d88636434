# case: only the init container is blamed
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  initContainers:
    - name: setup # want: warning "setup"
      image: example.com/setup:1
  containers:
    - name: app
      image: example.com/app:1
      securityContext:
        readOnlyRootFilesystem: true
