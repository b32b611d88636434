version: 1
images: [nodered/node-red]
sources: ['node-red/node-red-docker: .docker/Dockerfile.alpine at each release']
config: {user: node-red, entrypoint: [./entrypoint.sh]}
account: {uid: 1000, gid: 1000}
server: {when: not option.help}
data: {dir: not option.userdir and /data}
variants:
  - when: version < 3.0.1
    unknown: true
