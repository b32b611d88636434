version: 1
images: [golang, rust, gcc, buildpack-deps]
extends: [debian-or-alpine]
sources: ['docker-library/buildpack-deps: debian/bookworm/curl/Dockerfile']
unverified: [config]
config: {cmd: [bash]}
variants:
  - when: tag ~ alpine
    config: {cmd: [/bin/sh]}
