version: 1
images: [registry.k8s.io/echoserver, k8s.gcr.io/echoserver, gcr.io/google_containers/echoserver, gcr.io/google-containers/echoserver,
  gcr.io/kubernetes-e2e-test-images/echoserver, registry.k8s.io/e2e-test-images/echoserver]
sources: ['kubernetes/kubernetes: test/images/echoserver/']
unverified: [config]
config: {cmd: [/usr/local/bin/run.sh]}
server: {}
ports:
  - {port: file./etc/nginx and unknown or 8080, speaks: http}
  - {port: 8443, speaks: https, optional: true}
