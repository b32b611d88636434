apiVersion: v1
kind: ServiceAccount
metadata: {name: bot, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: bot, namespace: shop}
rules: [{apiGroups: ["apps"], resources: [deployments], verbs: [get, patch]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: bot, namespace: shop}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: bot}
subjects: [{kind: ServiceAccount, name: bot, namespace: shop}]
---
apiVersion: v1
kind: Pod
metadata: {name: task, namespace: shop}
spec:
  serviceAccountName: bot
  containers:
    - name: task
      image: example.com/tools:1
      command: [sh, -c, "kubectl rollout restart deploy/web"]
