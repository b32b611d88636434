version: 1
images: ['gcr.io/distroless/*']
sources: ['GoogleContainerTools/distroless: README.md']
variants:
  - when: not tag ~ debug
    extends: [no-tools]
  - when: tag ~ debug
    programs: {has: [sh], lacks: [bash, curl]}
  - when: not tag ~ debug and repository ~ '/(static|base|cc)'
    config: {}
  - when: not tag ~ debug and repository ~ '/(static|base|cc)' and tag ~ nonroot
    config: {user: '65532'}
