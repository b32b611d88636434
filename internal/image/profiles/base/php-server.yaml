version: 1
# PHP behind Apache httpd or as a FastCGI server.
extends: [debian-or-alpine]
sources: ['docker-library/php: Dockerfiles']
programs: {has: [php, curl]}
server: {programs: [apache2-foreground, php-fpm], implied: false}
ports:
  - port: file./etc/apache2 and unknown or script and unknown or 80
    when: program ~ apache2
    speaks: http
  - port: file./usr/local/etc/php-fpm.d and unknown or file./usr/local/etc/php-fpm.conf and unknown or args and unknown or 9000
    when: program ~ php-fpm
    speaks: fastcgi
writes:
  - {path: /var/run/apache2, when: program ~ apache2 and not env.APACHE_PID_FILE and not env.APACHE_RUN_DIR, log: 'could not create /var/run/apache2/apache2.pid'}
capabilities:
  - {names: [SETUID, SETGID], when: root, reason: start its workers as www-data, log: 'setgid: unable to set group id', unverified: true}
