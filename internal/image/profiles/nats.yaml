version: 1
images: [nats]
unverified: [programs]
variants:
  - when: not tag ~ 'alpine|windows|nanoserver'
    extends: [no-tools]
    unverified: [programs]
    programs: {lacks: [sh]}
