# case: one finding for a rule
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: app}
rules:
  - {apiGroups: ["*"], resources: ["*"], verbs: ["*"]} # want: warning API groups, resources and verbs
