# case: tabs, colons and stars that YAML allows
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  url: http://example.com:80/*
  Makefile: |
    all:
    	echo done
# case: a template
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  mode: {{ mode }}
