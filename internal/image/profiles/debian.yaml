version: 1
images: [debian, ubuntu]
extends: [debian-tools]
sources: ['debuerreotype/docker-debian-artifacts: bookworm/rootfs.manifest', 'tianon/docker-brew-ubuntu-core: the manifests of 14.04 to 22.10']
config: {cmd: [bash]}
programs:
  lacks: [curl, wget, git, jq, python, node, java, dig, nslookup, ssh, rsync, envsubst, kubectl, psql, pg_isready,
    mysql, mysqladmin, redis-cli]
variants:
  - when: not (tag ~ 'trusty|precise' or repository ~ ubuntu and tag ~ ^1[024])
    programs: {lacks: [nc, python3, sudo]}
