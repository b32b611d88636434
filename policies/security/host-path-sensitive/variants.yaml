# case: the root, read-only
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
        - {name: host, mountPath: /host, readOnly: true} # want: warning read

# case: the kubelet's state
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: host, hostPath: {path: /var/lib/kubelet/}}
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts:
        - {name: host, mountPath: /host} # want: warning

# case: writing below a system directory
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: host, hostPath: {path: /etc/cron.d}}
  containers:
    - name: app
      image: example.com/app:1
      volumeMounts:
        - {name: host, mountPath: /host} # want: warning write
