apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  securityContext: {sysctls: [{name: vm.max_map_count, value: "1"}]}  # want: error whole node
  containers:
    - name: app
      image: example.com/app:1
