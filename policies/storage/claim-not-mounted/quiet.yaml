# case: a raw device
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: app}
spec:
  serviceName: app
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec: {containers: [{name: app, image: example.com/app:1, volumeDevices: [{name: data, devicePath: /dev/data}]}]}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: {storageClassName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeMode: Block}

# case: a mount misses the name
---
# given: {invalid: true}
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: app}
spec:
  serviceName: app
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec: {containers: [{name: app, image: example.com/app:1, volumeMounts: [{name: dtaa, mountPath: /data}]}]}
  volumeClaimTemplates:
    - {metadata: {name: data}, spec: {storageClassName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}

# case: only an init container mounts it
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
      initContainers:
        - name: prepare
          image: busybox:1.37
          command: [sh, -c, "touch /mnt/ready"]
          securityContext: {runAsUser: 0}
          volumeMounts: [{name: data, mountPath: /mnt}]
      containers: [{name: app, image: example.com/app:1}]
  volumeClaimTemplates:
    - {metadata: {name: data}, spec: {storageClassName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
