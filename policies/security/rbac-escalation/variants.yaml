# case: workloads
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: app}
rules:
  - {apiGroups: [apps, batch], resources: [deployments, jobs], verbs: ["*"]} # want: warning create deployments and create jobs

# case: exec
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: app}
rules:
  - {apiGroups: [""], resources: [pods/exec], verbs: [create]} # want: warning pods/exec

# case: bind
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: app}
rules:
  - {apiGroups: [rbac.authorization.k8s.io], resources: [clusterroles], verbs: [bind]} # want: warning bind

# case: impersonate
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: app}
rules:
  - {apiGroups: [""], resources: [users], verbs: [impersonate]} # want: warning impersonate
