# case: a file
apiVersion: v1
kind: Secret
metadata: {name: db}
data: {password: Y2hhbmdlLW1lCg==}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "example.com/app:1"}]
  volumes: [{name: v, secret: {secretName: db}}]

# case: JSON
apiVersion: v1
kind: Secret
metadata: {name: db}
data: {password: eyJhIjoxfQo=}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "example.com/app:1", env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}]}]

# case: several lines
apiVersion: v1
kind: Secret
metadata: {name: db}
data: {password: b25lCnR3bwo=}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "example.com/app:1", env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}]}]

# case: a random key in base64
apiVersion: v1
kind: Secret
metadata: {name: db}
stringData: {password: yMnKy8zNzs/Q0dLT1NXW1w==}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "example.com/app:1", env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}]}]

# case: a placeholder
apiVersion: v1
kind: Secret
metadata: {name: db}
data: {password: "${PASSWORD}"}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "example.com/app:1", env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}]}]
# case: a host that happens to be valid base64
apiVersion: v1
kind: Secret
metadata: {name: app}
stringData: {API_URL: "postgres"}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "example.com/app:1", envFrom: [{secretRef: {name: app}}]}]
