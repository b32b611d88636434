version: 1
images: [bitnami/mongodb, bitnamilegacy/mongodb]
extends: [bitnami-server]
sources: ['bitnami/bitnami-docker-mongodb: libmongodb.sh, mongodb-env.sh']
config: {entrypoint: [/opt/bitnami/scripts/mongodb/entrypoint.sh], cmd: [/opt/bitnami/scripts/mongodb/run.sh]}
server: {programs: [run.sh], implied: false, firstStartSeconds: 15}
ports:
  - {port: env.MONGODB_PORT_NUMBER or (file./opt/bitnami/mongodb/conf or env.MONGODB_EXTRA_FLAGS) and unknown or 27017, speaks: mongodb}
data: {dir: /bitnami/mongodb/data, database: true, locks: true}
faults:
  - kind: env-missing
    when: setup and env.MONGODB_USERNAME and not (env.MONGODB_PASSWORD* or env.ALLOW_EMPTY_PASSWORD)
    message: MONGODB_USERNAME is set without MONGODB_PASSWORD, so the entrypoint stops
    help: set MONGODB_PASSWORD too
  - kind: env-missing
    when: setup and env.MONGODB_REPLICA_SET_MODE == primary and not (env.MONGODB_ROOT_PASSWORD* or env.ALLOW_EMPTY_PASSWORD)
    message: a primary needs MONGODB_ROOT_PASSWORD, so the entrypoint stops
    help: set MONGODB_ROOT_PASSWORD from a Secret
variants:
  - when: version >= 6
    unverified: [programs]
    programs: {lacks: [mongo], instead: {mongo: mongosh}}
