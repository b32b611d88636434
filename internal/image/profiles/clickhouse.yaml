version: 1
images: [clickhouse/clickhouse-server, clickhouse, yandex/clickhouse-server]
unverified: [all]
config: {entrypoint: [/entrypoint.sh], volumes: [/var/lib/clickhouse]}
account: {uid: 101, gid: 101, switches: true}
server: {when: not args or arg.1 ~ ^--}
data: {dir: not file./etc/clickhouse-server and /var/lib/clickhouse, database: true, locks: true, fixesOwnership: true}
