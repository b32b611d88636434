# case: an unknown image on a new disk
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: disk}
provisioner: ebs.csi.aws.com
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: app}
spec:
  serviceName: app
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      securityContext: {runAsUser: 1000}
      containers:
        - name: app
          image: example.com/app:1
          volumeMounts:
            - name: data
              mountPath: /data  # want: warning as user 1000
  volumeClaimTemplates:
    - {metadata: {name: data}, spec: {storageClassName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}

# case: runAsGroup is not enough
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
  securityContext: {runAsUser: 999, runAsGroup: 999}
  containers:
    - name: db
      image: mysql:8.4
      volumeMounts:
        - name: data
          mountPath: /var/lib/mysql  # want: warning
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]

# case: an unknown driver
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: db
      image: percona:5.7
      volumeMounts:
        - name: data
          mountPath: /var/lib/mysql  # want: note may belong to root
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]

# case: NFS ignores fsGroup
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  securityContext:
    fsGroup: 999  # want: warning does not apply
  containers: [{name: db, image: percona:5.7, volumeMounts: [{name: data, mountPath: /var/lib/mysql}]}]
  volumes: [{name: data, nfs: {server: nas.example.com, path: /exports/data}}]

# case: so does this driver
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: csi.example.com}
spec: {fsGroupPolicy: None}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: disk}
provisioner: csi.example.com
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
  securityContext:
    fsGroup: 999  # want: warning
  containers: [{name: db, image: percona:5.7, volumeMounts: [{name: data, mountPath: /var/lib/mysql}]}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
