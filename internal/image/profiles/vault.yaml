version: 1
images: [hashicorp/vault]
unverified: [all]
config: {entrypoint: [docker-entrypoint.sh], cmd: [server, -dev], volumes: [/vault/logs, /vault/file]}
server: {programs: [docker-entrypoint.sh, vault], when: arg.1 == server and not option.help}
variants:
  - when: version >= 1.21
    unknown: true
