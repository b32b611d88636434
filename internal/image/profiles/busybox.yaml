version: 1
images: [busybox, quay.io/prometheus/busybox]
extends: [busybox-tools]
sources: ['docker-library/repo-info: repos/busybox/local/latest.md']
config: {cmd: [sh]}
