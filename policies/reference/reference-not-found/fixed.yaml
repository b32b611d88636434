apiVersion: v1
kind: ConfigMap
metadata: {name: billing-settings}
data: {MODE: live}
---
apiVersion: v1
kind: Pod
metadata: {name: billing}
spec:
  containers:
    - name: app
      image: example.com/billing:1
      envFrom:
        - configMapRef:
            name: billing-settings
