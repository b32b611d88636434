# case: a kernel parameter
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: busybox:1.37
      command: [sysctl, -w, vm.max_map_count=262144]  # want: error privileged
---
# case: privileged, but not root
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: busybox:1.37
      command: [sysctl, -w, vm.max_map_count=262144]  # want: error needs root
      securityContext: {privileged: true, runAsUser: 1000}
---
# case: a write to /sys
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: busybox:1.37
      command: [sh, -c, echo never > /sys/kernel/mm/transparent_hugepage/enabled]  # want: error
---
# case: a firewall rule
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      command: [iptables, -A, INPUT, -j, DROP]  # want: error NET_ADMIN
---
# case: a package, as another user
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: debian:12
      command: [sh, -c, apt-get update && apt-get install -y curl]  # want: error needs root
      securityContext: {runAsUser: 1000}
---
# case: a file is given away
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: data, emptyDir: {}}
  containers:
    - name: app
      image: busybox:1.37
      command: [chown, "999:999", /data]  # want: error only root
      securityContext: {runAsUser: 1000}
      volumeMounts:
        - {name: data, mountPath: /data}
---
# case: a volume's root is taken
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: data, emptyDir: {}}
  containers:
    - name: app
      image: busybox:1.37
      command: [chown, "1000", /data]  # want: warning fsGroup
      securityContext: {runAsUser: 1000}
      volumeMounts:
        - {name: data, mountPath: /data}
---
# case: a hook edits /etc/hosts
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      lifecycle:
        postStart:
          exec:
            command: [sh, -c, echo 10.0.0.1 db >> /etc/hosts]  # want: error only root
      securityContext: {runAsUser: 1000}
---
# case: a directory at the top of the image
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: busybox:1.37
      command: [mkdir, /work]  # want: error only root
      securityContext: {runAsUser: 1000}
---
# case: systemd
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/app:1
      command: [systemctl, start, shop]  # want: error systemd
---
# case: root without CHOWN
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: data, emptyDir: {}}
  containers:
    - name: app
      image: busybox:1.37
      command: [chown, "999", /data]  # want: error CHOWN
      securityContext: {capabilities: {drop: [ALL]}}
      volumeMounts:
        - {name: data, mountPath: /data}
---
# case: a low port on the host's network
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  hostNetwork: true
  containers:
    - name: app
      image: nginx:1.28
      securityContext: {runAsUser: 1000}  # want: warning port 80
---
# case: a Docker daemon that is not privileged
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: docker:27-dind  # want: warning not privileged
---
# case: a program that is marked with a capability
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: caddy:2.8
      securityContext: {capabilities: {drop: [ALL]}}  # want: error NET_BIND_SERVICE
---
# case: sudo without escalation
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  containers:
    - name: app
      image: example.com/app:1
      command: [sudo, /app/run]  # want: error escalation
      securityContext: {runAsUser: 1000, allowPrivilegeEscalation: false}
# case: a server that locks its memory
apiVersion: v1
kind: ConfigMap
metadata: {name: vault}
data: {vault.hcl: ui = true}
---
apiVersion: v1
kind: Pod
metadata: {name: vault}
spec:
  volumes: [{name: conf, configMap: {name: vault}}]
  containers:
    - {name: vault, image: "hashicorp/vault:1.17.6", args: [server], volumeMounts: [{name: conf, mountPath: /vault/config}]}  # want: warning lacks IPC_LOCK
