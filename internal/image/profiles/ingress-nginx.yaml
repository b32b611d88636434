version: 1
images: [registry.k8s.io/ingress-nginx/controller]
sources: ['kubernetes/ingress-nginx: rootfs/Dockerfile at 0.34, 1.1 and 1.11']
config: {user: www-data, entrypoint: [/usr/bin/dumb-init, --], cmd: [/nginx-ingress-controller]}
account: {uid: 101, gid: 82}
server: {programs: [nginx-ingress-controller], implied: false, when: not option.version}
capabilities:
  - {names: [NET_BIND_SERVICE], reason: start a program that is marked with this capability, log: operation not permitted}
