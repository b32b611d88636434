# case: a custom resource
apiVersion: example.com/v1
kind: Widget
metadata:
  name: web
# case: a custom resource with a built-in name
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: web
