# case: another image's variable
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: redis:7.4
      env:
        - {name: REDIS_PASSWORD, valueFrom: {secretKeyRef: {name: cache, key: password}}}  # want: note --requirepass
