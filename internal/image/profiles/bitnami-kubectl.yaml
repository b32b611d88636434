version: 1
images: [bitnami/kubectl, bitnamilegacy/kubectl]
unverified: [all]
config: {user: '1001', entrypoint: [kubectl], cmd: [--help]}
programs: {has: [sh, bash, kubectl], lacks: [apk, helm]}
