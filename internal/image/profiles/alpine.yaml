version: 1
images: [alpine]
extends: [alpine-tools]
sources: ['alpinelinux/docker-alpine: x86_64/Dockerfile']
config: {cmd: [/bin/sh]}
programs:
  lacks: [git, jq, python, python3, perl, node, java, dig, openssl, ssh, rsync, envsubst, kubectl, psql, pg_isready,
    mysql, mysqladmin, redis-cli]
