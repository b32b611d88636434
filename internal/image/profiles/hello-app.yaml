version: 1
images: [gcr.io/google-samples/hello-app, us-docker.pkg.dev/google-samples/containers/gke/hello-app]
sources: ['GoogleCloudPlatform/kubernetes-engine-samples: quickstarts/hello-app/']
unverified: [config]
config: {user: 'nonroot:nonroot', cmd: [/hello-app]}
server: {}
ports:
  - {port: env.PORT or 8080, speaks: http}
