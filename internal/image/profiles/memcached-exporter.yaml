version: 1
images: [prom/memcached-exporter, quay.io/prometheus/memcached-exporter]
extends: [prometheus-component]
sources: ['prometheus/memcached_exporter: Dockerfile at each release']
config: {user: nobody, entrypoint: [/bin/memcached_exporter]}
ports:
  - {port: not option.web.listen-address and 9150}
variants:
  - when: version < 0.6
    unknown: true
