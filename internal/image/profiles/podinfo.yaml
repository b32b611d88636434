version: 1
images: [stefanprodan/podinfo]
extends: [alpine-tools]
sources: ['stefanprodan/podinfo: Dockerfile at each release, cmd/podinfo/main.go']
config: {user: app, cmd: [./podinfo]}
programs: {has: [curl]}
server: {when: not (option.version or option.v)}
ports:
  - {port: (env.PODINFO_*PORT* or option.config*) and unknown or option.port or 9898, speaks: http}
  - {port: option.port-metrics}
  - {port: option.grpc-port}
  - {port: option.secure-port}
variants:
  - when: version < 3
    unknown: true
