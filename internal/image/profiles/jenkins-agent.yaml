version: 1
images: [jenkins/inbound-agent]
sources: ['jenkinsci/docker-agent: debian/Dockerfile']
config: {user: jenkins, entrypoint: [/usr/local/bin/jenkins-agent]}
account: {uid: 1000, gid: 1000}
variants:
  - when: tag ~ 'windows|nanoserver'
    unknown: true
