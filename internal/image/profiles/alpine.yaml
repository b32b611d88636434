version: 1
images: [alpine]
extends: [alpine-tools]
sources: ['alpinelinux/aports: scripts/mkimg.minirootfs.sh']
config: {cmd: [/bin/sh]}
programs:
  lacks: [git, jq, python, python3, perl, node, java, dig, openssl, ssh, rsync, envsubst, kubectl, psql, pg_isready,
    mysql, mysqladmin, redis-cli]
