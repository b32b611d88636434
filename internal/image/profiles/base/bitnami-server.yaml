version: 1
# What Bitnami's server images share. Each has its own entrypoint.sh and run.sh.
sources: ['bitnami/containers: bitnami/postgresql/16/debian-12/Dockerfile, bitnami/nginx/1.27/debian-12/Dockerfile']
config: {user: '1001'}
account: {uid: 1001, gid: 0}
programs: {has: [sh, bash], lacks: [apk]}
server: {programs: [run.sh], implied: false}
