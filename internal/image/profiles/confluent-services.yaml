version: 1
images: [confluentinc/cp-schema-registry, confluentinc/cp-kafka-rest]
unverified: [all]
config: {user: appuser, cmd: [/etc/confluent/docker/run]}
account: {uid: 1000, gid: 1000}
server: {}
links:
  - {env: [SCHEMA_REGISTRY_PORT], when: repository ~ schema-registry, log: PORT is deprecated. Please use SCHEMA_REGISTRY_LISTENERS instead.}
  - {env: [KAFKA_REST_PORT], when: repository ~ kafka-rest}
variants:
  - when: version < 6
    config: {user: root}
