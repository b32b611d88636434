# case: a request above its limit
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: web
      image: example.com/web:1.0
      resources:
        requests:
          memory: 1Gi # want: error memory limit of 1G
        limits:
          memory: 1G
# case: a unit that does not exist
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: web
      image: example.com/web:1.0
      resources:
        limits:
          memory: 512MB # want: error 512Mi
# case: a node port out of range
apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  type: NodePort
  ports:
    - port: 80
      nodePort: 8080 # want: error 30000-32767
# case: a name that only later versions accept
# given: {kubernetesVersion: "1.34"}
apiVersion: v1
kind: Service
metadata:
  name: 2048-game # want: error a letter first
spec:
  type: NodePort
  ports:
    - port: 80
      nodePort: 30080
# case: a custom resource
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                size: {type: integer, minimum: 1}
                values: {type: object, x-kubernetes-preserve-unknown-fields: true}
---
apiVersion: example.com/v1
kind: Widget
metadata:
  name: web
spec:
  size: 0 # want: error greater than or equal to 1
