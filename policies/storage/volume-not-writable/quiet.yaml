# case: the entrypoint changes the owner
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: disk}
provisioner: ebs.csi.aws.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {storageClassName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: db, image: mysql:8.4, volumeMounts: [{name: data, mountPath: /var/lib/mysql}]}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]

# case: an init container does
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: disk}
provisioner: ebs.csi.aws.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {storageClassName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  initContainers:
    - name: prepare
      image: busybox:1.37
      command: [sh, -c, "chown -R 999:999 /mnt"]
      securityContext: {runAsUser: 0}
      volumeMounts: [{name: data, mountPath: /mnt}]
  containers: [{name: db, image: percona:5.7, volumeMounts: [{name: data, mountPath: /var/lib/mysql}]}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]

# case: a directory that anyone may write
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: disk}
provisioner: rancher.io/local-path
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {storageClassName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: db, image: percona:5.7, volumeMounts: [{name: data, mountPath: /var/lib/mysql}]}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]

# case: an export that may be prepared
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: db, image: percona:5.7, volumeMounts: [{name: data, mountPath: /var/lib/mysql}]}]
  volumes: [{name: data, nfs: {server: nas.example.com, path: /exports/data}}]

# case: Longhorn exports a share that anyone may write
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: disk}
provisioner: driver.longhorn.io
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {storageClassName: disk, accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: db, image: percona:5.7, volumeMounts: [{name: data, mountPath: /var/lib/mysql}]}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]

# case: an unknown image, and a driver that is only guessed
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {storageClassName: gp3, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  securityContext: {runAsUser: 1000}
  containers: [{name: app, image: example.com/app:1, volumeMounts: [{name: data, mountPath: /data}]}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]

# case: a clone keeps its owners
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: disk}
provisioner: ebs.csi.aws.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  storageClassName: disk
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
  dataSource: {kind: PersistentVolumeClaim, name: old}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  securityContext: {runAsUser: 1000}
  containers: [{name: app, image: example.com/app:1, volumeMounts: [{name: data, mountPath: /data}]}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]

# case: another container may be the one that writes
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: disk}
provisioner: ebs.csi.aws.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {storageClassName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - {name: app, image: example.com/app:1, securityContext: {runAsUser: 1000}, volumeMounts: [{name: data, mountPath: /data}]}
    - {name: sync, image: example.com/app:1, volumeMounts: [{name: data, mountPath: /data}]}
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]

# case: OpenShift
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: disk}
provisioner: ebs.csi.aws.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {storageClassName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: route.openshift.io/v1
kind: Route
metadata: {name: app}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: db, image: percona:5.7, volumeMounts: [{name: data, mountPath: /var/lib/mysql}]}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
