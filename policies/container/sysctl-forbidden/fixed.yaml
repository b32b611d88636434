apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  securityContext: {sysctls: [{name: net.ipv4.ip_unprivileged_port_start, value: "1"}]}
  containers:
    - name: app
      image: example.com/app:1
