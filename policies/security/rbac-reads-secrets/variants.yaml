# case: list alone
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: app}
rules:
  - {apiGroups: [""], resources: [pods, secrets], verbs: [list]} # want: warning list

# case: any verb
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: app}
rules:
  - {apiGroups: ["*"], resources: [secrets], verbs: ["*"]} # want: warning get, list and watch
