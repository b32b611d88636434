# case: a YAML 1.1 boolean
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: web
      image: example.com/web:1.0
      env:
        - name: PORT
          value: yes # want: error the boolean yes
# case: a quoted number
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: web
      image: example.com/web:1.0
      ports:
        - containerPort: "80" # want: error remove the quotes
# case: a map for a list
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: web
      image: example.com/web:1.0
      ports: {containerPort: 80} # want: error must be a list
# case: plain text for base64
apiVersion: v1
kind: Secret
metadata:
  name: web
data:
  password: not encoded # want: error stringData
