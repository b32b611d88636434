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
           image: registry.example.com:5000/base:proxy3
           ports:
           - containerPort: 80
