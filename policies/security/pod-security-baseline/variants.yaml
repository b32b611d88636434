# case: the host's namespaces
apiVersion: apps/v1
kind: Deployment
metadata: {name: app}
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      hostPID: true # want: warning hostPID
      containers:
        - name: app
          image: example.com/app:1

# case: only the init container is blamed
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  initContainers:
    - name: setup
      image: example.com/setup:1
      securityContext: {privileged: true} # want: warning "setup"
  containers:
    - name: app
      image: example.com/app:1

# case: the second of two volumes
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: tmp, emptyDir: {}}
    - {name: logs, hostPath: {path: /srv/logs}} # want: warning "logs"
  containers:
    - name: app
      image: example.com/app:1

# case: the second of two ports
apiVersion: apps/v1
kind: Deployment
metadata: {name: app}
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      containers:
        - name: app
          image: example.com/app:1
          ports:
            - {containerPort: 80}
            - {containerPort: 443, hostPort: 443} # want: warning 443

# case: an added capability
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      securityContext:
        capabilities:
          drop: [ALL]
          add: [SYS_ADMIN] # want: warning SYS_ADMIN

# case: settings of the pod are reported once
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  securityContext:
    seccompProfile: {type: Unconfined} # want: warning Unconfined
    sysctls: [{name: kernel.msgmax, value: "1"}] # want: warning kernel.msgmax
  containers:
    - name: app
      image: example.com/app:1

# case: AppArmor in an annotation
apiVersion: v1
kind: Pod
metadata: {name: app, annotations: {container.apparmor.security.beta.kubernetes.io/app: unconfined}} # want: warning AppArmor
spec:
  containers:
    - name: app
      image: example.com/app:1

# case: a probe of another host
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      livenessProbe:
        httpGet:
          port: 80
          host: example.com # want: warning example.com
