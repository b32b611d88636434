version: 1
images: [paulbouwer/hello-kubernetes]
sources: ['paulbouwer/hello-kubernetes: Dockerfile, server.js']
config: {user: node, entrypoint: [docker-entrypoint.sh], cmd: [npm, start]}
account: {uid: 1000, gid: 1000}
server: {programs: [npm], implied: false, when: arg.1 == start}
ports:
  - {port: env.PORT or 8080, speaks: http}
variants:
  - when: version < 1.9
    unknown: true
