version: 1
images: [nextcloud]
extends: [php-server]
unverified: [config, data]
config: {entrypoint: [/entrypoint.sh], cmd: [apache2-foreground], workingDir: /var/www/html, volumes: [/var/www/html]}
data: {dir: /var/www/html}
variants:
  - when: tag ~ fpm
    config: {cmd: [php-fpm]}
