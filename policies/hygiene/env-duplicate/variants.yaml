# case: from a field
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      env:
        - {name: HOST, value: a}
        - {name: HOST, valueFrom: {fieldRef: {fieldPath: status.podIP}}} # want: warning
