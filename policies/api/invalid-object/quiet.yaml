# case: that name, later
# given: {kubernetesVersion: "1.37"}
apiVersion: v1
kind: Service
metadata:
  name: 2048-game
spec:
  type: NodePort
  ports:
    - port: 80
      nodePort: 30080
# case: a placeholder in a name
apiVersion: v1
kind: Service
metadata:
  name: web-${ENV}
spec:
  type: NodePort
  ports:
    - port: 80
      nodePort: 30080
# case: read from a cluster
apiVersion: v1
kind: Service
metadata:
  name: web
  uid: 0b1f6c1e-6a1d-4c56-9c5b-2f6f1f0a7d11
  resourceVersion: "412"
spec:
  clusterIP: 10.96.0.17
  clusterIPs: [10.96.0.17]
  ports:
    - port: 80
status:
  loadBalancer: {}
