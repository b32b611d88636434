version: 1
images: [prom/node-exporter, quay.io/prometheus/node-exporter]
extends: [prometheus-component]
sources: ['prometheus/node_exporter: Dockerfile at each release']
config: {user: nobody, entrypoint: [/bin/node_exporter]}
ports:
  - {port: not option.web.listen-address and 9100}
variants:
  - when: version < 0.15
    unknown: true
