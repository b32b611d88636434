version: 1
images: [maven]
extends: [debian-or-alpine]
unverified: [config, programs]
config: {entrypoint: [/usr/local/bin/mvn-entrypoint.sh], cmd: [mvn]}
programs: {has: [mvn, java, bash, curl]}
variants:
  - when: tag ~ 'corretto|openjdk|graal|oracle'
    programs: {has: [yum, microdnf, dnf]}
