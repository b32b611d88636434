# case: MySQL 8 ignores it
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:8.0
      volumeMounts: [{name: data, mountPath: /var/lib/mysql}]
  volumes: [{name: data, gcePersistentDisk: {pdName: data, fsType: ext4}}]
# case: a subPath
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:5.7
      volumeMounts: [{name: data, mountPath: /var/lib/mysql, subPath: mysql}]
  volumes: [{name: data, gcePersistentDisk: {pdName: data, fsType: ext4}}]
# case: an init container removes it
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:5.7
      volumeMounts: [{name: data, mountPath: /var/lib/mysql}]
  initContainers:
    - name: clean
      image: busybox:1.37
      command: [rm, -rf, /data/lost+found]
      volumeMounts: [{name: data, mountPath: /data}]
  volumes: [{name: data, gcePersistentDisk: {pdName: data, fsType: ext4}}]
# case: XFS
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: mysql:5.7
      volumeMounts: [{name: data, mountPath: /var/lib/mysql}]
  volumes: [{name: data, gcePersistentDisk: {pdName: data, fsType: xfs}}]
