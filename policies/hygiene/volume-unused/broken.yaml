apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  volumes:
    - {name: cache, emptyDir: {}} # want: warning "cache"
  containers:
    - name: app
      image: example.com/app:1
