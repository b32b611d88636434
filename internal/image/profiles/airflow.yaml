version: 1
images: [apache/airflow]
unverified: [all]
config: {user: '50000', entrypoint: [/usr/bin/dumb-init, --, /entrypoint]}
account: {uid: 50000, gid: 0}
programs: {has: [sh, bash, curl]}
server:
  programs: [entrypoint, airflow]
  when: args ~ '^(airflow )?(webserver|api-server|triggerer|standalone|celery (worker|flower))( |$)' and not option.help
data: {dir: mount./opt/airflow/logs and /opt/airflow/logs}
variants:
  - when: version < 2.1
    unknown: true
