# case: in a script
apiVersion: v1
kind: Pod
metadata: {name: app, labels: {app: app}}
spec:
  automountServiceAccountToken: false  # want: warning helm
  containers:
    - name: app
      image: example.com/app:1
      command: [sh, -c, "helm upgrade shop /chart"]
