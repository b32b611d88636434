version: 1
images: [danielqsj/kafka-exporter]
extends: [prometheus-component]
sources: ['danielqsj/kafka_exporter: Dockerfile at each release']
config: {user: nobody, entrypoint: [/bin/kafka_exporter]}
ports:
  - {port: not option.web.listen-address and 9308}
variants:
  - when: version < 1.8
    config: {user: root}
  - when: version < 1
    unknown: true
