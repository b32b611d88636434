apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: postgres:17  # want: error POSTGRES_PASSWORD is not set
