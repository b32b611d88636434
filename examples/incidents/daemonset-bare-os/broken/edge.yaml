apiVersion: apps/v1
kind: DaemonSet
metadata:
   name: edge
spec:
   selector:
      matchLabels:
         app: edge
   template:
      metadata:
         labels:
            app: edge
      spec:
         containers:
         - name: proxy
           image: rockylinux:9
           ports:
           - containerPort: 80
