# case: written with slashes
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  securityContext: {sysctls: [{name: net/ipv4/tcp_syncookies, value: "1"}]}
  containers:
    - name: app
      image: example.com/app:1
