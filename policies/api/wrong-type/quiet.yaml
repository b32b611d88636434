# case: a placeholder
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: web
      image: example.com/web:1.0
      ports:
        - containerPort: ${PORT}
# case: strings that look like numbers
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
          value: 1.2.3
# case: a number for a quantity
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: web
      image: example.com/web:1.0
      resources:
        limits: {cpu: 0.5}
