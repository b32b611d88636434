version: 1
images: ['k8s.gcr.io/**']
sources: ['kubernetes/website: blog, 2023-03-10, image-registry-redirect']
variants:
  - when: registry == k8s.gcr.io
    withdrawn:
      message: k8s.gcr.io was frozen on 2023-04-03 and only redirects to registry.k8s.io
      help: change the host to registry.k8s.io
