apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: nginx:1.27
      volumeMounts:
        - name: conf
          mountPath: /etc/nginx  # want: error hides /etc/nginx/nginx.conf
  volumes: [{name: conf, configMap: {name: conf}}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: conf}
data: {site.conf: "server { listen 80; }"}
