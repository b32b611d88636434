version: 1
images: ['linuxserver/*']
unverified: [all]
config: {entrypoint: [/init]}
server: {when: not args}
variants:
  - when: repository ~ '/(ffmpeg|yq|docker-compose|d2-builder|socket-proxy|unrar)$'
    unknown: true
