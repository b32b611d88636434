version: 1
images: [adminer]
sources: ['TimWolla/docker-adminer: 5/Dockerfile']
config: {user: adminer, entrypoint: [entrypoint.sh, docker-php-entrypoint], cmd: [php, -S, '[::]:8080', -t, /var/www/html]}
server: {programs: [php], when: option.S}
ports:
  - {port: option.S, speaks: http}
variants:
  - when: tag ~ fastcgi
    unknown: true
