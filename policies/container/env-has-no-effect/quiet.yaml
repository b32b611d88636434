# case: passed on as a flag
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: redis:7.4
      args: [--requirepass, $(REDIS_PASSWORD)]
      env: [{name: REDIS_PASSWORD, valueFrom: {secretKeyRef: {name: cache, key: password}}}]
# case: a probe reads it
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: postgres:17
      env:
        - {name: POSTGRES_HOST_AUTH_METHOD, value: trust}
        - {name: POSTGRES_DATABASE, value: postgres}
      readinessProbe:
        exec: {command: [sh, -c, pg_isready -d "$POSTGRES_DATABASE"]}
