version: 1
images: [docker.elastic.co/logstash/logstash, docker.elastic.co/logstash/logstash-oss]
sources: ['elastic/dockerfiles: logstash/Dockerfile at each release']
config: {user: '1000', entrypoint: [/usr/local/bin/docker-entrypoint]}
account: {uid: 1000, gid: 1000}
# A pipeline whose input ends takes the process with it.
server: {when: not args and not file./usr/share/logstash}
files:
  - {path: /usr/share/logstash/config/logstash.yml}
  - {path: /usr/share/logstash/config/pipelines.yml}
  - {path: /usr/share/logstash/pipeline/logstash.conf}
variants:
  - when: version < 6.8
    unknown: true
