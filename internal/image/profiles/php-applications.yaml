version: 1
images: [drupal, joomla, matomo, mediawiki]
extends: [php-server]
unverified: [config]
config: {entrypoint: [docker-php-entrypoint], cmd: [apache2-foreground]}
variants:
  - when: repository ~ 'joomla|matomo'
    config: {entrypoint: [/entrypoint.sh]}
  - when: tag ~ fpm
    config: {cmd: [php-fpm]}
