version: 1
images: [jimmidyson/configmap-reload]
extends: [one-server]
sources: ['jimmidyson/configmap-reload: Dockerfile at each release']
config: {user: '65534', entrypoint: [/configmap-reload]}
variants:
  - when: version < 0.3
    unknown: true
