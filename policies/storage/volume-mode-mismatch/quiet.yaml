# case: the claim is not here
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers: [{name: app, image: example.com/app:1, volumeDevices: [{name: data, devicePath: /dev/data}]}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
