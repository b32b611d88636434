version: 1
images: [mccutchen/go-httpbin]
extends: [no-tools]
sources: ['mccutchen/go-httpbin: Dockerfile at each release']
config: {user: '65532', cmd: [/bin/go-httpbin]}
server: {}
ports:
  - {port: option.port or env.PORT or 8080}
variants:
  - when: version < 2.19
    config: {user: root}
