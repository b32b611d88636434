version: 1
images: [rabbitmq]
extends: [switches-user, debian-or-alpine]
sources: ['docker-library/rabbitmq: Dockerfile-ubuntu.template, Dockerfile-alpine.template, docker-entrypoint.sh']
config: {entrypoint: [docker-entrypoint.sh], cmd: [rabbitmq-server], volumes: [/var/lib/rabbitmq]}
account: {uid: 999, gid: 999, switches: true}
programs: {has: [bash, rabbitmqctl]}
server: {programs: [rabbitmq-server], implied: false, setup: program ~ ^rabbitmq, firstStartSeconds: 15}
ports:
  # Plug-ins and listeners can be turned on from any of these places.
  - port: (file./etc/rabbitmq or script or env.RABBITMQ_*_FILE or env.RABBITMQ_*_ARGS or env.RABBITMQ_SSL_*) and unknown or env.RABBITMQ_NODE_PORT or 5672
    speaks: amqp
  - {port: "'4369,25672'"}
  - {port: 15672, speaks: http, when: tag ~ management}
  - {port: "'15692,1883,61613,15674,15675,5552'", optional: true}
data: {dir: env.RABBITMQ_MNESIA_BASE or /var/lib/rabbitmq, locks: true, fixesOwnership: true}
links:
  - {env: [RABBITMQ_NODE_PORT, RABBITMQ_DIST_PORT]}
faults:
  - kind: env-invalid
    each: [RABBITMQ_DEFAULT_USER_FILE, RABBITMQ_DEFAULT_PASS_FILE, RABBITMQ_VM_MEMORY_HIGH_WATERMARK,
      RABBITMQ_SSL_CACERTFILE, RABBITMQ_SSL_CERTFILE, RABBITMQ_SSL_DEPTH, RABBITMQ_SSL_FAIL_IF_NO_PEER_CERT,
      RABBITMQ_SSL_KEYFILE, RABBITMQ_SSL_VERIFY, RABBITMQ_MANAGEMENT_SSL_CACERTFILE, RABBITMQ_MANAGEMENT_SSL_CERTFILE,
      RABBITMQ_MANAGEMENT_SSL_DEPTH, RABBITMQ_MANAGEMENT_SSL_FAIL_IF_NO_PEER_CERT, RABBITMQ_MANAGEMENT_SSL_KEYFILE,
      RABBITMQ_MANAGEMENT_SSL_VERIFY]
    when: entrypoint and version >= 3.9 and env.{each}
    message: since 3.9 the entrypoint refuses {name}
    help: put the setting in a file under /etc/rabbitmq/conf.d
    log: 'error: {name} is set but deprecated'
variants:
  - when: tag ~ alpine
    account: {uid: 100, gid: 101, switches: true}
