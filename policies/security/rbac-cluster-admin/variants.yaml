# case: in one namespace
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: app}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin} # want: warning its namespace
subjects: [{kind: ServiceAccount, name: app, namespace: shop}]
