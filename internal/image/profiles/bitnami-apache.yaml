version: 1
images: [bitnami/apache, bitnamilegacy/apache, bitnami/wordpress, bitnamilegacy/wordpress]
extends: [bitnami-server]
unverified: [all]
config: {entrypoint: [/opt/bitnami/scripts/apache/entrypoint.sh], cmd: [/opt/bitnami/scripts/apache/run.sh]}
ports:
  - {port: (file./opt/bitnami/apache/conf or file./vhosts) and unknown or env.APACHE_HTTP_PORT_NUMBER or 8080, speaks: http}
  - {port: env.APACHE_HTTPS_PORT_NUMBER or 8443, speaks: https, optional: true}
variants:
  - when: repository ~ wordpress
    unverified: [all]
    config: {entrypoint: [/opt/bitnami/scripts/wordpress/entrypoint.sh]}
    data: {dir: /bitnami/wordpress}
