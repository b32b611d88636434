# case: a user and password
apiVersion: v1
kind: Secret
metadata: {name: login}
type: Opaque  # want: warning
stringData: {username: a, password: b}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "registry.example.com/app:1"}]
  imagePullSecrets: [{name: login}]

# case: no auths
apiVersion: v1
kind: Secret
metadata: {name: login}
type: kubernetes.io/dockerconfigjson
stringData:
  .dockerconfigjson: '{"registry.example.com": {"auth": "YTpi"}}'  # want: warning auths
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "registry.example.com/app:1"}]
  imagePullSecrets: [{name: login}]

# case: a credential store
apiVersion: v1
kind: Secret
metadata: {name: login}
type: kubernetes.io/dockerconfigjson
stringData:
  .dockerconfigjson: '{"auths": {"registry.example.com": {}}, "credsStore": "desktop"}'  # want: warning credsStore
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "registry.example.com/app:1"}]
  imagePullSecrets: [{name: login}]

# case: a newline
apiVersion: v1
kind: Secret
metadata: {name: login}
type: kubernetes.io/dockerconfigjson
stringData:
  .dockerconfigjson: '{"auths": {"registry.example.com": {"auth": "YTpiCg=="}}}'  # want: warning newline
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "registry.example.com/app:1"}]
  imagePullSecrets: [{name: login}]

# case: another port
apiVersion: v1
kind: Secret
metadata: {name: login}
type: kubernetes.io/dockerconfigjson
stringData:
  .dockerconfigjson: '{"auths": {"registry.example.com": {"auth": "YTpi"}}}'  # want: warning :5000
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "registry.example.com:5000/app:1"}]
  imagePullSecrets: [{name: login}]

# case: Docker Hub's website
apiVersion: v1
kind: Secret
metadata: {name: login}
type: kubernetes.io/dockerconfigjson
stringData:
  .dockerconfigjson: '{"auths": {"https://hub.docker.com": {"auth": "YTpi"}}}'  # want: warning docker.io
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: "team/app:1"}]
  imagePullSecrets: [{name: login}]

# case: other TLS keys
apiVersion: v1
kind: Secret
metadata: {name: web}  # want: warning tls.crt
stringData: {cert.pem: a, key.pem: b}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web}
spec:
  tls: [{secretName: web}]
  defaultBackend: {service: {name: web, port: {number: 80}}}

# case: encoded twice
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/tls
data:
  tls.crt: "TFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q2tGQlFVRUtMUzB0TFMxRlRrUWdRMFZTVkVsR1NVTkJWRVV0TFMwdExRbz0="  # want: error once too often
  tls.key: "TFMwdExTMUNSVWRKVGlCUVVrbFdRVlJGSUV0RldTMHRMUzB0Q2tGQlFVRUtMUzB0TFMxRlRrUWdVRkpKVmtGVVJTQkxSVmt0TFMwdExRbz0="
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web}
spec:
  tls: [{secretName: web}]
  defaultBackend: {service: {name: web, port: {number: 80}}}

# case: swapped
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/tls
data:
  tls.crt: "LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCkFBQUEKLS0tLS1FTkQgUFJJVkFURSBLRVktLS0tLQo="  # want: error places
  tls.key: "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCkFBQUEKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo="
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web}
spec:
  tls: [{secretName: web}]
  defaultBackend: {service: {name: web, port: {number: 80}}}

# case: a passphrase
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/tls
data:
  tls.crt: "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCkFBQUEKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo="
  tls.key: "LS0tLS1CRUdJTiBFTkNSWVBURUQgUFJJVkFURSBLRVktLS0tLQpBQUFBCi0tLS0tRU5EIEVOQ1JZUFRFRCBQUklWQVRFIEtFWS0tLS0tCg=="  # want: error passphrase
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web}
spec:
  tls: [{secretName: web}]
  defaultBackend: {service: {name: web, port: {number: 80}}}

# case: another key
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/tls
data:
  tls.crt: "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJRRENCODZBREFnRUNBaFFIZ2EycStiUDJ1QSt0aEY3R0FMUmg2Z3NIY3pBRkJnTXJaWEF3RmpFVU1CSUcKQTFVRUF3d0xaWGhoYlhCc1pTNWpiMjB3SGhjTk1qWXhNakkxTURjd09UQTJXaGNOTWpjd01USTBNRGN3T1RBMgpXakFXTVJRd0VnWURWUVFEREF0bGVHRnRjR3hsTG1OdmJUQXFNQVVHQXl0bGNBTWhBTUxGZ1c5Q2ZubXZQTXFuCnNVOVl5cVhqTmNtRXB3Nk9mLzdPZHNIYk1yRFRvMU13VVRBZEJnTlZIUTRFRmdRVXZ3SUNLWjhxbmZtU3RyRWkKOTNXOU1uK1BKRTh3SHdZRFZSMGpCQmd3Rm9BVXZ3SUNLWjhxbmZtU3RyRWk5M1c5TW4rUEpFOHdEd1lEVlIwVApBUUgvQkFVd0F3RUIvekFGQmdNclpYQURRUUFNS20wblJQWlp4cG5BRC92dEkyMm84T3JLRUdDdmY3bUE4Y0NHCkk0TTBwRFVVVDZDNndnL29PeDFWVVU5VHVxaS92M1lpRnZudm1RY3JlVUkxUzRVRgotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg=="
  tls.key: "LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCkFBQUEKLS0tLS1FTkQgUFJJVkFURSBLRVktLS0tLQo="  # want: warning first certificate
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web}
spec:
  tls: [{secretName: web}]
  defaultBackend: {service: {name: web, port: {number: 80}}}

# case: a stand-in
apiVersion: v1
kind: Secret
metadata: {name: web}
type: kubernetes.io/tls
data:
  tls.crt: "eA=="  # want: note
  tls.key: "eQ=="
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web}
spec:
  tls: [{secretName: web}]
  defaultBackend: {service: {name: web, port: {number: 80}}}
