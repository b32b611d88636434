# case: a full cluster name
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: ExternalName, externalName: api.back.svc.cluster.local}
---
# case: an outside name of two labels
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {type: ExternalName, externalName: example.com}
---
apiVersion: v1
kind: Service
metadata: {name: example}
spec: {selector: {app: example}, ports: [{port: 80}]}
