# case: an older cluster
# given: {kubernetesVersion: "1.34"}
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - {name: app, image: example.com/app:1, volumeMounts: [{name: data, mountPath: /data}, {name: logs, mountPath: /logs}]}
  volumes:
    - {name: data, persistentVolumeClaim: {claimName: data}}
    - name: logs
      persistentVolumeClaim:
        claimName: data  # want: warning

# case: a later kubelet copes
---
# given: {kubernetesVersion: "1.35"}
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - {name: app, image: example.com/app:1, volumeMounts: [{name: data, mountPath: /data}, {name: logs, mountPath: /logs}]}
  volumes:
    - {name: data, persistentVolumeClaim: {claimName: data}}
    - name: logs
      persistentVolumeClaim:
        claimName: data  # want: note

# case: one volumeHandle
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data}
spec:
  storageClassName: manual
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: nfs.csi.k8s.io, volumeHandle: share}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: logs}
spec:
  storageClassName: manual
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  csi:
    driver: nfs.csi.k8s.io
    volumeHandle: share  # want: warning one volumeHandle
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: data}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: logs}
spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: logs}
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - {name: app, image: example.com/app:1, volumeMounts: [{name: data, mountPath: /data}, {name: logs, mountPath: /logs}]}
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}, {name: logs, persistentVolumeClaim: {claimName: logs}}]
