# case: its own account
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  serviceAccountName: app
  containers:
    - name: app
      image: example.com/app:1

# case: by the older field
apiVersion: apps/v1
kind: Deployment
metadata: {name: app}
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      serviceAccount: app
      containers:
        - name: app
          image: example.com/app:1

# case: turned off on the account
apiVersion: v1
kind: ServiceAccount
metadata: {name: default}
automountServiceAccountToken: false
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1

# case: a name that is filled in later
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  serviceAccountName: ${ACCOUNT}
  containers:
    - name: app
      image: example.com/app:1

# case: an operator's own choices
apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata: {name: db}
spec: {replicas: 1, secretName: db}
