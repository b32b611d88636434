version: 1
images: [fluentd, fluent/fluentd]
sources: ['fluent/fluentd-docker-image: v1.19/debian/Dockerfile']
config: {user: fluent, entrypoint: [tini, --, /bin/entrypoint.sh], cmd: [fluentd]}
server: {programs: [fluentd], when: not (option.version or option.help or option.dry-run)}
variants:
  - when: version < 1.4 or tag ~ windows or repository == fluent/fluentd and tag ~ '^(latest|stable)'
    unknown: true
