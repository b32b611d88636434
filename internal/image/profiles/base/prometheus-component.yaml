version: 1
# What the Prometheus project's images share. Each adds its default port.
extends: [busybox-tools, one-server]
sources: ['prometheus/busybox: uclibc/Dockerfile']
account: {uid: 65534, gid: 65534}
settings: {repeats: [web.listen-address]}
ports:
  - {port: option.web.listen-address}
variants:
  - when: tag ~ distroless
    unknown: true
