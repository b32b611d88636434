version: 1
# The usual pair of bases of an official image.
sources: ['docker-library/official-images: library/']
variants:
  - when: not tag ~ 'alpine|windows|nanoserver'
    extends: [debian-tools]
  - when: tag ~ alpine
    extends: [alpine-tools]
  - when: tag ~ 'windows|nanoserver'
    unknown: true
