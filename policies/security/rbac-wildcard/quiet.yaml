# case: URLs
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: app}
rules:
  - {nonResourceURLs: ["*"], verbs: [get]}

# case: one subresource of every kind
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: app}
rules:
  - {apiGroups: [apps], resources: ["*/scale"], verbs: [get]}

# case: no rules
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: app}
