version: 1
images: [nginx/nginx-prometheus-exporter]
extends: [one-server]
sources: ['nginx/nginx-prometheus-exporter: build/Dockerfile']
config: {user: '1001:1001', entrypoint: [/usr/bin/nginx-prometheus-exporter]}
variants:
  - when: version < 0.9
    unknown: true
