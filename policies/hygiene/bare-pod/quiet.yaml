# case: a Helm test
apiVersion: v1
kind: Pod
metadata: {name: app, annotations: {helm.sh/hook: test}}
spec:
  containers:
    - name: app
      image: example.com/app:1

# case: an Argo CD hook
apiVersion: v1
kind: Pod
metadata: {name: app, annotations: {argocd.argoproj.io/hook: PreSync}}
spec:
  containers:
    - name: app
      image: example.com/app:1

# case: an owner
apiVersion: v1
kind: Pod
metadata: {name: app, ownerReferences: [{apiVersion: example.com/v1, kind: App, name: app, uid: "1"}]}
spec:
  containers:
    - name: app
      image: example.com/app:1
