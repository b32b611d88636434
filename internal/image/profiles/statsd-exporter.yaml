version: 1
images: [prom/statsd-exporter, quay.io/prometheus/statsd-exporter]
extends: [prometheus-component]
sources: ['prometheus/statsd_exporter: Dockerfile at each release']
config: {user: '65534', entrypoint: [/bin/statsd_exporter]}
ports:
  - {port: not option.web.listen-address and 9102}
  - {port: option.statsd.listen-tcp or 9125, optional: true}
  - {port: option.statsd.listen-udp or 9125, protocol: UDP, optional: true}
variants:
  - when: version < 0.22.4
    config: {user: nobody}
  - when: version < 0.10.1
    unknown: true
