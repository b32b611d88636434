version: 1
images: [dpage/pgadmin4]
sources: ['pgadmin-org/pgadmin4: Dockerfile and its history, pkg/docker/entrypoint.sh']
config: {user: '5050', entrypoint: [/entrypoint.sh], volumes: [/var/lib/pgadmin]}
account: {uid: 5050, gid: 0}
server: {firstStartSeconds: 15}
ports:
  # Newer releases move to 8080 or 8443 when they may not bind a low port.
  - port: env.PGADMIN_ENABLE_SOCK and unknown or env.PGADMIN_LISTEN_PORT or env.PGADMIN_ENABLE_TLS and 443 or 80
    address: env.PGADMIN_LISTEN_ADDRESS
  - {port: env.PGADMIN_ENABLE_TLS and 8443 or 8080, when: version >= 9.16 and not env.PGADMIN_LISTEN_PORT, optional: true}
data: {dir: not env.PGADMIN_CONFIG_DATA_DIR and /var/lib/pgadmin}
capabilities:
  - names: [NET_BIND_SERVICE]
    when: version < 9
    unverified: true
    reason: start a program that is marked with this capability
    log: '/venv/bin/python3: Operation not permitted'
faults:
  - kind: env-missing
    each: [PGADMIN_DEFAULT_EMAIL, PGADMIN_DEFAULT_PASSWORD]
    when: setup and not (env.{each} or env.{each}_FILE or env.PGADMIN_CONFIG_CONFIG_DATABASE_URI*)
    firstStart: true
    message: '{each} is not set, so the entrypoint refuses to create the first user'
    help: set PGADMIN_DEFAULT_EMAIL and PGADMIN_DEFAULT_PASSWORD
    log: You need to define the PGADMIN_DEFAULT_EMAIL and PGADMIN_DEFAULT_PASSWORD
  - kind: env-invalid
    when: setup and version >= 6 and env.PGADMIN_DEFAULT_EMAIL ~ '^[^@]*$' and not env.PGADMIN_CONFIG_*
    firstStart: true
    unverified: true
    message: PGADMIN_DEFAULT_EMAIL is not an email address, so the entrypoint stops
    help: write one, such as admin@example.com
    log: does not appear to be a valid email address
variants:
  - when: version < 9.4
    config: {user: pgadmin}
  - when: version < 4.16
    unknown: true
