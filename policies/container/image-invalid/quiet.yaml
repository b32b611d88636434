# case: a placeholder
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: gcr.io/PROJECT_ID/api:1
# case: a mirror
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mirror.example.com/bitnami/postgresql:16.4.0
# case: never pulled
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: bitnami/postgresql:16.4.0
      imagePullPolicy: Never
