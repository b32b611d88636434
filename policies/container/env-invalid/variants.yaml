# case: a short password in a Secret
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: minio/minio
      args: [server, /data]
      envFrom:
        - secretRef: {name: minio}  # want: error shorter than 8
---
apiVersion: v1
kind: Secret
metadata: {name: minio}
stringData: {MINIO_ROOT_PASSWORD: short}
# case: a removed variable
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: rabbitmq:3.13
      env:
        - {name: RABBITMQ_VM_MEMORY_HIGH_WATERMARK, value: "0.5"}  # want: error
# case: a file that nothing mounts
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: postgres:17
      env:
        - {name: POSTGRES_PASSWORD_FILE, value: /run/secrets/password}  # want: warning no volume supplies
