version: 1
images: [eclipse-temurin, openjdk, amazoncorretto, java]
sources: ['adoptium/containers: Dockerfiles', 'docker-library/docs: openjdk/deprecated.md']
config: {cmd: [/bin/sh]}
programs: {has: [sh, java]}
variants:
  - when: tag ~ 'windows|nanoserver'
    unknown: true
  - when: repository ~ 'temurin|openjdk' and not tag ~ jre and version >= 9
    config: {cmd: [jshell]}
  - when: tag ~ alpine
    extends: [alpine-tools]
    unverified: [programs]
    programs: {shell: ash}
  - when: registry == docker.io and repository == library/openjdk and tag == latest
    withdrawn: {gone: true, message: the openjdk repository is deprecated and has no latest tag, help: use eclipse-temurin}
  - when: registry == docker.io and repository == library/java
    unverified: [withdrawn]
    withdrawn: {gone: true, message: the java repository was dropped in 2017, help: use eclipse-temurin}
