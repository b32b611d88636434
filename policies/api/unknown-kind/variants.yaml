# case: a miscased kind
apiVersion: v1
kind: Configmap # want: error "ConfigMap"
metadata:
  name: web
# case: a version that is not served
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
apiVersion: example.com/v2 # want: error does not serve
kind: Widget
metadata:
  name: web
# case: a version that is off by default
# given: {kubernetesVersion: "1.34"}
apiVersion: resource.k8s.io/v1beta2 # want: warning turned on
kind: DeviceClass
metadata:
  name: web
