# case: equal values
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  mode: fast
  mode: "fast"
# case: a key below a merge
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  <<: {mode: slow}
  mode: fast
