version: 1
images: [busybox, quay.io/prometheus/busybox, k8s.gcr.io/busybox, registry.k8s.io/busybox]
extends: [busybox-tools]
sources: ['docker-library/busybox: latest/glibc/amd64/image-config.json']
config: {cmd: [sh]}
