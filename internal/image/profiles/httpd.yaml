version: 1
images: [httpd]
extends: [debian-or-alpine]
sources: ['docker-library/httpd: 2.4/']
config: {cmd: [httpd-foreground], workingDir: /usr/local/apache2}
server: {programs: [httpd-foreground, httpd], when: not (option.t or option.v or option.V)}
settings:
  format: directives
  repeats: [listen]
  include: [include, includeoptional]
  read: [option.f or /usr/local/apache2/conf/httpd.conf]
  unknown: option.c or option.C or file./usr/local/apache2/conf/httpd.conf ~ '(?mi)^\s*Include'
ports:
  - port: option.listen
    speaks: http
    pages: not (script or args or file./usr/local/apache2) and '/ /index.html'
files:
  - path: /usr/local/apache2/conf/httpd.conf
    content: Listen 80
    when: server and not option.f
    log: 'httpd: Could not open configuration file /usr/local/apache2/conf/httpd.conf'
  - {path: /usr/local/apache2/conf/mime.types, when: option.typesconfig == conf/mime.types, log: could not open mime types config file}
  - {path: /usr/local/apache2/htdocs/index.html}
writes:
  - {path: /usr/local/apache2/logs, owner: 0, when: not option.pidfile, log: could not create /usr/local/apache2/logs/httpd.pid}
capabilities:
  - {names: [SETUID, SETGID], when: root, reason: start its workers as www-data, log: 'setgid: unable to set group id', unverified: true}
variants:
  - when: not tag ~ alpine
    unverified: [programs]
    programs: {lacks: [curl, wget]}
