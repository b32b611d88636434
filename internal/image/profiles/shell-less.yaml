version: 1
# Images that hold one program and no shell.
images: [registry.k8s.io/pause, k8s.gcr.io/pause, coredns/coredns, traefik/whoami, hashicorp/http-echo,
  'otel/opentelemetry-collector*', fluent/fluent-bit]
unverified: [programs]
variants:
  - when: not tag ~ debug
    extends: [no-tools]
    unverified: [programs]
    programs: {lacks: [sh]}
