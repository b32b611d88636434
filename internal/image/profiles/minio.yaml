version: 1
images: [minio/minio]
sources: ['minio/minio: Dockerfile.release, dockerscripts/docker-entrypoint.sh, internal/config/errors.go']
config: {entrypoint: [/usr/bin/docker-entrypoint.sh], cmd: [minio], volumes: [/data]}
server: {programs: [minio], implied: args, when: arg.* ~ '^(server|gateway)$'}
ports:
  - {port: option.address or env.MINIO_ADDRESS or 9000}
  # With no address of its own, the console takes a random port.
  - {port: option.console-address or env.MINIO_CONSOLE_ADDRESS or unknown}
faults:
  - kind: argument
    when: not args
    message: minio is given no command, so it prints its help and exits
    help: 'set `args: [server, /data]`'
    unverified: true
  - kind: argument
    when: args == server and not (env.MINIO_VOLUMES or env.MINIO_ARGS or env.MINIO_ENDPOINTS or env.MINIO_CONFIG*)
    message: minio server is given no directory, so it prints its help and exits
    help: add the data directory, such as /data
    unverified: true
  - kind: argument
    when: entrypoint and not script and arg.1 ~ '^(/bin/|/usr/bin/)?(sh|bash)$'
    message: the entrypoint passes {name} to minio as a command
    help: start the shell with `command`
    log: is not a minio sub-command
  - kind: argument
    when: arg.1 == gateway and tag ~ '^(latest|RELEASE[.](2022-1[12]|202[3-9]))'
    message: MinIO removed the gateway in October 2022
    help: use `server`
    unverified: true
  - kind: env-invalid
    each: [MINIO_ROOT_PASSWORD, MINIO_SECRET_KEY]
    when: server and env.{each} ~ '^.{1,7}$'
    message: '{name} is shorter than 8 characters, so the server stops'
    help: use a longer one
    log: MINIO_ROOT_USER length should be at least 3, and MINIO_ROOT_PASSWORD length at least 8 characters
  - kind: env-invalid
    each: [MINIO_ROOT_USER, MINIO_ACCESS_KEY]
    when: server and env.{each} ~ '^.{1,2}$'
    message: '{name} is shorter than 3 characters, so the server stops'
    help: use a longer one
    log: MINIO_ROOT_USER length should be at least 3, and MINIO_ROOT_PASSWORD length at least 8 characters
