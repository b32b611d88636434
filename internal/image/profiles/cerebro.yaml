version: 1
images: [lmenezes/cerebro]
sources: ['lmenezes/cerebro: issue 441']
unverified: [config]
config: {user: cerebro, entrypoint: [/opt/cerebro/bin/cerebro]}
server: {}
links:
  - {env: [CEREBRO_PORT], log: 'Invalid HTTP port: tcp://'}
variants:
  - when: version < 0.9
    unknown: true
