# case: the image's VOLUME hides a mount on the parent
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: app}
spec:
  serviceName: app
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      containers:
        - name: db
          image: postgres:16
          volumeMounts:
            - name: data
              mountPath: /var/lib/postgresql  # want: warning VOLUME hides
  volumeClaimTemplates:
    - {metadata: {name: data}, spec: {storageClassName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}

# case: the directory was moved off the volume
---
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: db
      image: mysql:8.4
      args: [--datadir=/srv/db]
      volumeMounts:
        - name: data
          mountPath: /var/lib/mysql  # want: warning /srv/db
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
---
# case: the flag of an unknown image
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
  containers:
    - name: app
      image: example.com/app:1
      args: [--data-dir=/var/lib/app]
      volumeMounts: [{name: data, mountPath: /data}]  # want: warning /var/lib/app
