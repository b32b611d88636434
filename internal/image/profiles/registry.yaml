version: 1
images: [registry]
extends: [alpine-tools]
sources: ['distribution/distribution-library-image: Dockerfile, config-example.yml']
config: {entrypoint: [/entrypoint.sh], cmd: [/etc/distribution/config.yml], volumes: [/var/lib/registry]}
server: {programs: [entrypoint.sh, registry], when: "arg.1 ~ '^serve$|[.]ya?ml$'"}
ports:
  - port: env.REGISTRY_HTTP_ADDR or (file./etc/docker or file./etc/distribution or not args ~ '/etc/(docker/registry|distribution)/config.yml') and unknown or 5000
  - {port: env.REGISTRY_HTTP_DEBUG_ADDR or (file./etc/docker or file./etc/distribution) and unknown or 5001, optional: true}
variants:
  - when: version < 3
    config: {cmd: [/etc/docker/registry/config.yml]}
  - when: version < 2.5
    unknown: true
