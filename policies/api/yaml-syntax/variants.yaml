# case: a tab
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
	mode: fast # want: error a tab
# case: a colon in an unquoted value
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  greeting: Note: hello # want: error holds `: `
# case: a key indented too far
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  mode: fast
    level: high # want: error bad indentation
