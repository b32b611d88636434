version: 1
images: [gcr.io/cloud-sql-connectors/cloud-sql-proxy]
extends: [one-server]
sources: ['GoogleCloudPlatform/cloud-sql-proxy: Dockerfile at each release, migration-guide.md']
config: {user: '65532', entrypoint: [/cloud-sql-proxy]}
faults:
  - kind: argument
    when: arg.* ~ '^--?(instances|credential_file|ip_address_types|enable_iam_login|term_timeout)(=|$)'
    message: '{name} is a flag of version 1 of the proxy, and version 2 stops on it'
    help: give each instance as a plain argument, with `--port`, `--credentials-file` and `--private-ip` as needed
    log: unknown flag
variants:
  - when: not tag ~ 'alpine|buster|bullseye|bookworm|trixie'
    extends: [no-tools]
    programs: {lacks: [cloud_sql_proxy, /cloud_sql_proxy], instead: {cloud_sql_proxy: /cloud-sql-proxy}}
