version: 1
images: [traefik/whoami, containous/whoami]
extends: [no-tools, one-server]
sources: ['traefik/whoami: Dockerfile, app.go']
config: {entrypoint: [/whoami]}
ports:
  - {port: option.port or env.WHOAMI_PORT_NUMBER or 80}
variants:
  - when: version < 1.2
    unknown: true
