apiVersion: v1
kind: Pod
metadata:
  name: app
spec:
  securityContext:
    fsGroup: 999
  containers:
    - name: db
      image: percona:5.7
      volumeMounts:
        - name: data
          mountPath: /var/lib/mysql
  volumes:
    - name: data
      hostPath:
        path: /srv/db  # want: warning whatever fsGroup says
        type: DirectoryOrCreate
