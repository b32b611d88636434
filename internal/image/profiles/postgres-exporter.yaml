version: 1
images: [prometheuscommunity/postgres-exporter]
extends: [prometheus-component]
sources: ['prometheus-community/postgres_exporter: Dockerfile at each release']
config: {user: nobody, entrypoint: [/bin/postgres_exporter]}
ports:
  - {port: not option.web.listen-address and (env.PG_EXPORTER_WEB_LISTEN_ADDRESS and unknown or 9187)}
variants:
  - when: version < 0.9
    unknown: true
