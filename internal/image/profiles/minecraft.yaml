version: 1
images: [itzg/minecraft-server]
unverified: [all]
config: {entrypoint: [/start], workingDir: /data, volumes: [/data]}
server: {}
faults:
  - kind: env-missing
    when: not (env.EULA or file./data/eula.txt)
    firstStart: true
    message: EULA is not set, so the server does not start
    help: read the licence, and set EULA to "TRUE" if you accept it
    log: Please accept the Minecraft EULA
