version: 1
# An entrypoint that does one job and ends.
extends: [takes-no-command]
sources: ['opencontainers/image-spec: config.md']
server: {when: false}
