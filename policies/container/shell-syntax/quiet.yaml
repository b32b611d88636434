# case: a reference for the kubelet
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: busybox:1.37
      command: [sh, -c, "echo $(NAME)"]
      env:
        - name: NAME
          valueFrom: {fieldRef: {fieldPath: metadata.name}}
---
# case: folded lines that end in operators
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: busybox:1.37
      command:
        - sh
        - -c
        - >
          cd /app &&
          date;
          ls
---
# case: bash syntax in an unknown image
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      command: [sh, -c, "hosts=(a b)"]
---
# case: bash syntax that BusyBox has
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: busybox:1.37
      command: [sh, -c, "[[ -f /a ]] && source /a"]
---
# case: bash syntax in bash
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: debian:12
      command: [bash, -c, "hosts=(a b)"]
