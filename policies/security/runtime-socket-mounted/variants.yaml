# case: read-only
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: host, hostPath: {path: /run/containerd/containerd.sock}}
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts:
        - {name: host, mountPath: /host, readOnly: true} # want: warning

# case: its directory
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: host, hostPath: {path: /var/run/}}
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts:
        - {name: host, mountPath: /host} # want: warning

# case: by subPath
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: host, hostPath: {path: /var}}
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts:
        - {name: host, mountPath: /host, subPath: run/crio} # want: warning
