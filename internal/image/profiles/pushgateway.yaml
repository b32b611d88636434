version: 1
images: [prom/pushgateway, quay.io/prometheus/pushgateway]
extends: [prometheus-component]
sources: ['prometheus/pushgateway: Dockerfile at each release']
config: {user: '65534', entrypoint: [/bin/pushgateway]}
ports:
  - {port: not option.web.listen-address and 9091}
variants:
  - when: version < 0.8
    unknown: true
