version: 1
images: [hashicorp/consul]
unverified: [all]
config: {entrypoint: [docker-entrypoint.sh], cmd: [agent, -dev, -client, 0.0.0.0], volumes: [/consul/data]}
account: {uid: 100, switches: true}
server: {programs: [docker-entrypoint.sh, consul], when: arg.1 == agent and not option.help}
