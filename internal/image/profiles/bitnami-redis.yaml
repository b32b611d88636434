version: 1
images: [bitnami/redis, bitnamilegacy/redis]
extends: [bitnami-server]
sources: ['bitnami/bitnami-docker-redis: libredis.sh, redis-env.sh']
config: {entrypoint: [/opt/bitnami/scripts/redis/entrypoint.sh], cmd: [/opt/bitnami/scripts/redis/run.sh]}
ports:
  - port: option.port or env.REDIS_PORT_NUMBER or (file./opt/bitnami/redis or env.REDIS_EXTRA_FLAGS or env.REDIS_TLS_* or env.REDIS_PORT) and unknown or 6379
    speaks: redis
data: {dir: env.REDIS_DATA_DIR or /bitnami/redis/data, locks: true}
writes:
  - {path: /opt/bitnami/redis/etc, when: setup, unverified: true}
faults:
  - kind: env-missing
    when: setup and not (env.REDIS_PASSWORD* or env.ALLOW_EMPTY_PASSWORD)
    message: REDIS_PASSWORD is not set, so the entrypoint stops
    help: set REDIS_PASSWORD from a Secret, or ALLOW_EMPTY_PASSWORD to "yes"
    log: The REDIS_PASSWORD environment variable is empty or not set.
