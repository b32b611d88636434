version: 1
images: [neosmemo/memos, ghcr.io/usememos/memos]
extends: [one-server]
sources: ['usememos/memos: Dockerfile and the main package at each release']
config: {entrypoint: [./memos]}
ports:
  - {port: option.port or option.p or env.MEMOS_PORT or 5230, speaks: http}
# The image's own MEMOS_PORT gives way to the one that the kubelet sets.
links:
  - {env: [MEMOS_PORT], when: not (option.port or option.p)}
variants:
  - when: version >= 0.23.1
    config: {entrypoint: [./entrypoint.sh, ./memos]}
  - when: version >= 0.26
    config: {entrypoint: [/usr/local/memos/entrypoint.sh, /usr/local/memos/memos]}
  - when: version == 0.26.0
    config: {user: 'nonroot:nonroot'}
    account: {uid: 10001, gid: 10001}
  - when: version < 0.13.1
    unknown: true
