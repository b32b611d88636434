version: 1
images: [prom/snmp-exporter, quay.io/prometheus/snmp-exporter]
extends: [prometheus-component]
sources: ['prometheus/snmp_exporter: Dockerfile at each release']
config: {entrypoint: [/bin/snmp_exporter], cmd: [--config.file=/etc/snmp_exporter/snmp.yml]}
ports:
  - {port: not option.web.listen-address and 9116}
files:
  - {path: /etc/snmp_exporter/snmp.yml}
variants:
  - when: version < 0.5
    unknown: true
