version: 1
images: [edoburu/pgbouncer]
sources: ['edoburu/docker-pgbouncer: Dockerfile, entrypoint.sh']
config: {user: postgres, entrypoint: [/entrypoint.sh], cmd: [/usr/bin/pgbouncer, /etc/pgbouncer/pgbouncer.ini]}
server: {programs: [pgbouncer], implied: false, when: not (option.version or option.V)}
ports:
  - port: (file./etc/pgbouncer/pgbouncer.ini or arg.1 != /etc/pgbouncer/pgbouncer.ini) and unknown or env.LISTEN_PORT or 5432
    speaks: postgres
links:
  - {env: [DB_PORT], when: not (env.DATABASE_URL* or file./etc/pgbouncer/pgbouncer.ini)}
faults:
  - kind: env-missing
    when: setup and not (env.DB_HOST or env.DATABASE_URL* or file./etc/pgbouncer/pgbouncer.ini)
    message: neither DB_HOST nor DATABASE_URL is set, so the entrypoint cannot write a configuration
    help: set one of them, or mount /etc/pgbouncer/pgbouncer.ini
    log: Setup pgbouncer config error! You must set DB_HOST env
