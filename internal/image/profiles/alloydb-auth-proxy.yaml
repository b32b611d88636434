version: 1
images: [gcr.io/alloydb-connectors/alloydb-auth-proxy]
extends: [one-server]
sources: ['GoogleCloudPlatform/alloydb-auth-proxy: Dockerfile at each release']
config: {user: '65532', entrypoint: [/alloydb-auth-proxy]}
variants:
  - when: not tag ~ 'alpine|buster|bullseye|bookworm|trixie'
    extends: [no-tools]
  - when: version < 0.6
    unknown: true
