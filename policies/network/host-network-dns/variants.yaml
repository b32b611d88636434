# case: the policy named Default
apiVersion: v1
kind: Pod
metadata: {name: agent, labels: {app: agent}}
spec:
  dnsPolicy: Default  # want: warning
  containers:
    - {name: main, image: "example.com/agent:1", env: [{name: API, value: "http://api.shop.svc"}]}
