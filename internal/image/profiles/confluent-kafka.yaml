version: 1
images: [confluentinc/cp-kafka, confluentinc/cp-server]
sources: ['confluentinc/kafka-images: kafka/include/']
unverified: [config]
config: {user: appuser, cmd: [/etc/confluent/docker/run]}
account: {uid: 1000, gid: 1000}
server: {firstStartSeconds: 15}
links:
  - {env: [KAFKA_PORT], log: port is deprecated. Please use KAFKA_ADVERTISED_LISTENERS instead.}
faults:
  - kind: env-invalid
    when: not script and env.KAFKA_PORT
    message: the entrypoint refuses KAFKA_PORT
    help: give the port in KAFKA_ADVERTISED_LISTENERS
    log: port is deprecated. Please use KAFKA_ADVERTISED_LISTENERS instead.
variants:
  - when: version < 6
    config: {user: root}
