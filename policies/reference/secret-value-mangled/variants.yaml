# case: text that was never encoded
apiVersion: v1
kind: Secret
metadata: {name: db}
data: {password: password}  # want: warning not text
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "example.com/app:1", env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}]}]

# case: UTF-16
apiVersion: v1
kind: Secret
metadata: {name: db}
data: {password: YwBoAGEAbgBnAGUALQBtAGUA}  # want: warning
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "example.com/app:1", env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}]}]

# case: echo's flag
apiVersion: v1
kind: Secret
metadata: {name: db}
data: {password: LW4gY2hhbmdlLW1lCg==}  # want: warning -n
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "example.com/app:1", env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}]}]

# case: a block scalar
apiVersion: v1
kind: Secret
metadata: {name: db}
stringData:
  password: |  # want: warning newline
    change-me
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "example.com/app:1", env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}]}]

# case: envFrom
apiVersion: v1
kind: Secret
metadata: {name: db}
data: {password: Y2hhbmdlLW1lDQo=}  # want: warning
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "example.com/app:1", envFrom: [{secretRef: {name: db}}]}]

# case: encoded under stringData
apiVersion: v1
kind: Secret
metadata: {name: db}
stringData: {password: Y2hhbmdlLW1lIQ==}  # want: note
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "example.com/app:1", env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}]}]

# case: a MysqlCluster
apiVersion: v1
kind: Secret
metadata: {name: root}
data: {ROOT_PASSWORD: Y2hhbmdlLW1lCg==}  # want: warning MysqlCluster
---
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: ledger}
spec:
  secretName: root
# case: an address that is still encoded
apiVersion: v1
kind: Secret
metadata: {name: app}
stringData: {API_URL: "aHR0cDovL2FwaS92"}  # want: warning base64 text
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "example.com/app:1", envFrom: [{secretRef: {name: app}}]}]
