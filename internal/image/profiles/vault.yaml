version: 1
images: [hashicorp/vault]
unverified: [all]
config: {entrypoint: [docker-entrypoint.sh], cmd: [server, -dev], volumes: [/vault/logs, /vault/file]}
server: {programs: [docker-entrypoint.sh, vault], when: arg.1 == server and not option.help}
capabilities:
  - names: [IPC_LOCK]
    when: >-
      server and version < 1.20 and not (script or option.dev* or option.config or env.VAULT_LOCAL_CONFIG or env.VAULT_DISABLE_MLOCK)
      and file./vault/config and not file./vault/config ~ disable_mlock
    reason: lock its memory
    log: 'Error initializing core: Failed to lock memory'
variants:
  - when: version >= 1.21
    unknown: true
