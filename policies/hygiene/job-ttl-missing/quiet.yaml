# case: at once
apiVersion: batch/v1
kind: Job
metadata: {name: app}
spec:
  ttlSecondsAfterFinished: 0
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: app
          image: example.com/app:1

# case: a hook
apiVersion: batch/v1
kind: Job
metadata: {name: app, annotations: {helm.sh/hook: pre-upgrade}}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: app
          image: example.com/app:1

# case: a CronJob
apiVersion: batch/v1
kind: CronJob
metadata: {name: app}
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: app
              image: example.com/app:1
