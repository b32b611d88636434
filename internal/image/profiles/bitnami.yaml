version: 1
images: ['bitnami/*']
sources: ['bitnami/containers: issue 83267']
variants:
  - when: registry == docker.io and tag ~ ^v?[0-9] and not repository ~ sealed-secrets
    withdrawn:
      gone: true
      message: Bitnami moved its versioned tags to bitnamilegacy on 2025-08-28
      help: use the same tag of bitnamilegacy, which gets no updates, or move to another image
