version: 1
images: [ruby]
extends: [buildpack-tools]
sources: ['docker-library/ruby: Dockerfiles']
config: {cmd: [irb]}
variants:
  - when: tag ~ slim
    programs: {lacks: [curl, wget, nc]}
