# case: root in one init container
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
  initContainers:
    - name: setup
      image: example.com/setup:1
      securityContext:
        allowPrivilegeEscalation: false
        capabilities: {drop: [ALL]}
        runAsUser: 0 # want: warning "setup"
  containers:
    - name: app
      image: example.com/app:1
      securityContext:
        allowPrivilegeEscalation: false
        capabilities: {drop: [ALL]}

# case: a capability that the baseline allows
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
  containers:
    - name: app
      image: example.com/app:1
      securityContext:
        allowPrivilegeEscalation: false
        capabilities: {drop: [ALL], add: [CHOWN]} # want: warning CHOWN

# case: capabilities are kept, beside a fault of the baseline
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
  containers:
    - name: app
      image: example.com/app:1
      securityContext:
        allowPrivilegeEscalation: false
        capabilities: {add: [SYS_ADMIN]} # want: warning drop

# case: all in lower case
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
  containers:
    - name: app
      image: example.com/app:1
      securityContext:
        allowPrivilegeEscalation: false
        capabilities: {drop: [all]} # want: note capitals

# case: a volume type
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
  volumes:
    - {name: share, nfs: {server: example.com, path: /}} # want: warning nfs
  containers:
    - name: app
      image: example.com/app:1
      securityContext:
        allowPrivilegeEscalation: false
        capabilities: {drop: [ALL]}
