version: 1
images: [nginxdemos/hello]
unverified: [config]
sources: ['nginxinc/NGINX-Demos: nginx-hello/']
config: {entrypoint: [/docker-entrypoint.sh], cmd: [nginx, -g, daemon off;]}
server: {programs: [nginx], implied: false}
ports:
  - {port: (file./etc/nginx or option.c) and unknown or 80, speaks: http}
