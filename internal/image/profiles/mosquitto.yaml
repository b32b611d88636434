version: 1
images: [eclipse-mosquitto]
extends: [alpine-tools]
sources: ['eclipse-mosquitto/mosquitto: docker/']
unverified: [account, ports, files]
config:
  entrypoint: [/docker-entrypoint.sh]
  cmd: [/usr/sbin/mosquitto, -c, /mosquitto/config/mosquitto.conf]
  volumes: [/mosquitto/data, /mosquitto/log]
account: {uid: 1883, gid: 1883, switches: true}
server: {programs: [mosquitto], implied: false, when: not (option.h or option.help or option.d)}
settings: {format: directives, repeats: [listener], read: [option.c], unknown: option.c ~ no-auth}
ports:
  # Version 2.0 serves only its own host until a listener is configured.
  - {port: "version == 2.0 and not (option.listener or option.port or option.p or option.include-dir) and '127.0.0.1:1883'"}
files:
  - path: /mosquitto/config/mosquitto.conf
    when: option.c == /mosquitto/config/mosquitto.conf
    log: Unable to open config file /mosquitto/config/mosquitto.conf
