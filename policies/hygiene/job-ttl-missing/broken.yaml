apiVersion: batch/v1
kind: Job
metadata: {name: app}
spec: # want: warning
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: app
          image: example.com/app:1
