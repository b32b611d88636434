# case: equal
apiVersion: v1
kind: ConfigMap
metadata: {name: orders}
data: {mode: a}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: orders}
data: {mode: a}

# case: two namespaces
apiVersion: v1
kind: ConfigMap
metadata: {name: orders, namespace: a}
data: {mode: a}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: orders, namespace: b}
data: {mode: b}

# case: namespaces that are filled in later
apiVersion: v1
kind: ConfigMap
metadata: {name: orders, namespace: "${A}"}
data: {mode: a}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: orders, namespace: "${B}"}
data: {mode: b}

# case: hooks
apiVersion: v1
kind: ConfigMap
metadata: {name: orders, annotations: {helm.sh/hook: pre-install}}
data: {mode: a}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: orders, annotations: {helm.sh/hook: pre-install}}
data: {mode: b}
