# case: kernel modules
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: host, hostPath: {path: /lib/modules}}
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts:
        - {name: host, mountPath: /host, readOnly: true}

# case: logs
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: host, hostPath: {path: /var/log}}
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts:
        - {name: host, mountPath: /host}

# case: a driver's directory
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: host, hostPath: {path: /var/lib/kubelet/plugins/example}}
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts:
        - {name: host, mountPath: /host}

# case: a name that only begins alike
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: host, hostPath: {path: /etcd-data}}
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts:
        - {name: host, mountPath: /host}

# case: narrowed by subPath
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: host, hostPath: {path: /}}
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts:
        - {name: host, mountPath: /host, subPath: srv/data}

# case: a socket
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: host, hostPath: {path: /var/run/docker.sock}}
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts:
        - {name: host, mountPath: /host}
