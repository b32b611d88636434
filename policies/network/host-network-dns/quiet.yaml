# case: only outside names
apiVersion: v1
kind: Pod
metadata: {name: agent, labels: {app: agent}}
spec:
  hostNetwork: true
  containers:
    - {name: main, image: "example.com/agent:1", env: [{name: API, value: "https://example.com"}]}
---
# case: name servers of its own
apiVersion: v1
kind: Pod
metadata: {name: agent, labels: {app: agent}}
spec:
  hostNetwork: true
  dnsConfig: {nameservers: [10.96.0.10]}
  containers:
    - {name: main, image: "example.com/agent:1", env: [{name: API, value: "http://api.shop.svc"}]}
