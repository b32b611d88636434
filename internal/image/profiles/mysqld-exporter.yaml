version: 1
images: [prom/mysqld-exporter, quay.io/prometheus/mysqld-exporter]
extends: [prometheus-component]
sources: ['prometheus/mysqld_exporter: Dockerfile at each release, CHANGELOG.md']
config: {user: nobody, entrypoint: [/bin/mysqld_exporter]}
ports:
  - {port: not option.web.listen-address and 9104}
faults:
  - kind: env-invalid
    survivable: true
    when: >-
      server and version >= 0.15 and env.DATA_SOURCE_NAME
      and not (option.mysqld.username or option.config.my-cnf or file./.my.cnf or file./home)
    message: since version 0.15 the exporter does not read DATA_SOURCE_NAME, and stops when it has no user
    help: pass `--mysqld.address` and `--mysqld.username`, and set MYSQLD_EXPORTER_PASSWORD
    log: no user specified in section or parent
variants:
  - when: version < 0.12
    unknown: true
