apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/api:1
      args:
        - --cache=cache:$(CACHE_PORT)  # want: warning uses it as a port number
      env:
        - {name: MAIN_DB_HOST, value: main-db}  # want: note MAIN_DB_PORT
---
apiVersion: v1
kind: Service
metadata: {name: cache}
spec: {ports: [{port: 6379}]}
---
apiVersion: v1
kind: Service
metadata: {name: main-db}
spec: {ports: [{port: 5432}]}
# case: a framework, and an image of the Service's name
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: example.com/wiki:1
      env:
        - {name: SPRING_PROFILES_ACTIVE, value: prod}  # want: warning Spring Boot
        - {name: WIKI_MODE, value: public}  # want: note WIKI_PORT
---
apiVersion: v1
kind: Service
metadata: {name: server}
spec: {ports: [{port: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: wiki}
spec: {ports: [{port: 80}]}
# case: an image that reads every variable with its prefix
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: neo4j:5  # want: warning NEO4J_BOLT_PORT
---
apiVersion: v1
kind: Service
metadata: {name: neo4j-bolt}
spec: {ports: [{port: 7687}]}
---
# case: a profile that knows only the variable
apiVersion: v1
kind: Pod
metadata: {name: app}
spec:
  containers:
    - name: app
      image: ghcr.io/paperless-ngx/paperless-ngx:2.11  # want: warning PAPERLESS_PORT
---
apiVersion: v1
kind: Service
metadata: {name: paperless}
spec: {ports: [{port: 8000}]}
