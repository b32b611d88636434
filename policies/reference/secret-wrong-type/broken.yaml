apiVersion: v1
kind: Secret
metadata: {name: login}
type: Opaque  # want: error type
stringData:
  .dockerconfigjson: '{"auths": {"registry.example.com": {"auth": "YTpi"}}}'
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "registry.example.com/app:1"}]
  imagePullSecrets: [{name: login}]
