# case: another socket
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: host, hostPath: {path: /var/run/datadog}}
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts:
        - {name: host, mountPath: /host}

# case: another file of the directory
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: host, hostPath: {path: /run}}
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts:
        - {name: host, mountPath: /host, subPath: xtables.lock}

# case: a daemon in the pod
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes: [{name: run, emptyDir: {}}]
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts: [{name: run, mountPath: /var/run/docker.sock}]

# case: not mounted
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes: [{name: host, hostPath: {path: /var/run/docker.sock}}]
  containers:
    - name: app
      image: example.com/app:1
