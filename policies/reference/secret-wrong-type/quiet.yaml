# case: another registry altogether
apiVersion: v1
kind: Secret
metadata: {name: login}
type: kubernetes.io/dockerconfigjson
stringData:
  .dockerconfigjson: '{"auths": {"ghcr.io": {"auth": "YTpi"}}}'
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "registry.example.com/app:1"}]
  imagePullSecrets: [{name: login}]

# case: a wildcard
apiVersion: v1
kind: Secret
metadata: {name: login}
type: kubernetes.io/dockerconfigjson
stringData:
  .dockerconfigjson: '{"auths": {"*.example.com": {"auth": "YTpi"}}}'
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "registry.example.com/app:1"}]
  imagePullSecrets: [{name: login}]

# case: Docker Hub's own address
apiVersion: v1
kind: Secret
metadata: {name: login}
type: kubernetes.io/dockerconfigjson
stringData:
  .dockerconfigjson: '{"auths": {"https://index.docker.io/v1/": {"auth": "YTpi"}}}'
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "team/app:1"}]
  imagePullSecrets: [{name: login}]

# case: an empty config
apiVersion: v1
kind: Secret
metadata: {name: login}
type: kubernetes.io/dockerconfigjson
stringData:
  .dockerconfigjson: '{}'
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "registry.example.com/app:1"}]
  imagePullSecrets: [{name: login}]

# case: an empty Secret
apiVersion: v1
kind: Secret
metadata: {name: login}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "registry.example.com/app:1"}]
  imagePullSecrets: [{name: login}]

# case: an Opaque Secret with both keys
apiVersion: v1
kind: Secret
metadata: {name: web}
type: Opaque
data:
  tls.crt: "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCkFBQUEKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo="
  tls.key: "LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCkFBQUEKLS0tLS1FTkQgUFJJVkFURSBLRVktLS0tLQo="
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web}
spec:
  tls: [{secretName: web}]
  defaultBackend: {service: {name: web, port: {number: 80}}}

# case: values that a controller fills
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/tls
data:
  tls.crt: ""
  tls.key: ""
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web}
spec:
  tls: [{secretName: web}]
  defaultBackend: {service: {name: web, port: {number: 80}}}
