version: 1
images: [bitnami/keycloak, bitnamilegacy/keycloak]
extends: [bitnami-server]
unverified: [config]
config: {entrypoint: [/opt/bitnami/scripts/keycloak/entrypoint.sh], cmd: [/opt/bitnami/scripts/keycloak/run.sh]}
server: {programs: [run.sh], implied: false, firstStartSeconds: 30}
