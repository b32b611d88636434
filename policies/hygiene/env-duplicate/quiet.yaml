# case: extended
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      env:
        - {name: FLAGS, value: -a}
        - {name: FLAGS, value: $(FLAGS) -b}

# case: another case
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      env:
        - {name: http_proxy, value: a}
        - {name: HTTP_PROXY, value: a}

# case: over envFrom
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      envFrom: [{configMapRef: {name: app}}]
      env: [{name: MODE, value: b}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: app}
data: {MODE: a}
