# Interpreters, build tools and application servers. The fields are described in tool.go.
- names: python
  takesWord: true
  paths: {script: true}
  valued: -c -m -W -X -b --bind --host --port -p -d --directory
  when:
    - {flag: -c, ends: unknown}
    - {args: '^(-u )?-m http\.server', ends: serves, binds: {host: -b --bind, operands: last, defaultPort: 8000}}
    - {args: '^(-u )?-m pip ', ends: exits, installs: true}
    - {args: '^(-u )?-m uvicorn ', ends: serves, binds: &uvicorn {host: --host, port: --port, hostEnv: UVICORN_HOST, portEnv: UVICORN_PORT, defaultHost: 127.0.0.1, defaultPort: 8000, advice: add `--host 0.0.0.0`}}
    - {args: '^(-u )?-m flask .*\brun\b', ends: serves, binds: &flask {host: --host -h, port: --port -p, hostEnv: FLASK_RUN_HOST, portEnv: FLASK_RUN_PORT, defaultHost: 127.0.0.1, defaultPort: 5000, advice: add `--host 0.0.0.0`}}
    - {args: 'manage\.py runserver\b', ends: serves, binds: {operands: last, defaultHost: 127.0.0.1, defaultPort: 8000, advice: 'give it the address `0.0.0.0:PORT`'}}
    - {args: 'manage\.py (migrate|makemigrations|collectstatic|createsuperuser|loaddata)\b', ends: exits}
    - {args: '^(-[ui])?$', ends: input}
- names: node perl ruby irb jshell lua
  takesWord: true
  valued: -e -r --require
  paths: {script: true}
  when: [{args: '^$', ends: input}, {args: '^-v$', ends: exits}]
- names: php
  takesWord: true
  valued: -S -t -d -r
  when:
    - {flag: -S, ends: serves, binds: {host: -S}}
    - {args: '^(-a)?$', ends: input}
    - {args: '\bartisan serve\b', ends: serves, binds: {host: --host, port: --port, hostEnv: SERVER_HOST, portEnv: SERVER_PORT, defaultHost: 127.0.0.1, defaultPort: 8000, advice: add `--host=0.0.0.0`}}
    - {args: '\bartisan (migrate|db:seed|config:cache|schedule:run)\b', ends: exits}
- {names: java, takesWord: true, longFlags: true, when: [{args: '^-version$', ends: exits}]}
- names: npm yarn pnpm
  takesWord: true
  when: [{args: '^(install|ci|i|add)\b', ends: exits, installs: true}, {args: '^(run )?build$', ends: exits}]
- {names: uvicorn, ends: serves, valued: --host --port, binds: *uvicorn, when: [{flag: --uds --fd, binds: {}}]}
- {names: flask, valued: --host -h --port -p --app, when: [{verb: run, ends: serves, binds: *flask}, {verb: db, ends: exits}]}
- names: gunicorn
  ends: serves
  valued: -b --bind -c --config -w --workers -k -t -e -u -g -n -p
  # It also reads gunicorn.conf.py, PORT and GUNICORN_CMD_ARGS, so no default is certain.
  binds: {host: -b --bind, advice: bind `0.0.0.0`}
  when:
    - {flag: -D --daemon, ends: forks, advice: remove `--daemon` or `-D`}
    - {flag: --check-config --print-config, ends: exits}
- {names: hypercorn, ends: serves, valued: -b --bind, binds: {host: -b --bind, advice: bind `0.0.0.0`}}
- {names: daphne, ends: serves, valued: -b --bind -p --port -e -u, when: [{flag: -e -u}, {binds: {host: -b --bind, port: -p --port, defaultHost: 127.0.0.1, defaultPort: 8000, advice: add `-b 0.0.0.0`}}]}
- {names: uwsgi, when: [{flag: --daemonize --daemonize2, ends: forks, advice: use `--logto` in place of `--daemonize`}]}
- names: celery
  valued: -A --app -Q -l -n -c -b
  when:
    - {verb: multi, ends: forks, advice: run `celery worker`}
    - {flag: --detach -D, ends: forks, advice: remove `--detach`}
    - {verb: worker beat flower, ends: serves}
- names: rails
  valued: -b --binding -p --port -e
  when:
    - {flag: -d --daemon, verb: server s, ends: forks, advice: remove `-d`}
    - {verb: server s, ends: serves, binds: {host: -b --binding, port: -p --port, portEnv: PORT, defaultPort: 3000, advice: bind `0.0.0.0`}}
    - {verb: 'db:migrate db:prepare db:setup db:seed assets:precompile', ends: exits}
- {names: alembic flyway liquibase sequelize knex composer, ends: exits, installs: true}
- {names: prisma, when: [{verb: migrate generate db, ends: exits}]}
- {names: go cargo, takesWord: true, when: [{args: '^(build|test|version)\b', ends: exits, installs: true}]}
- {names: ng, valued: --host --port, when: [{verb: serve, ends: serves, binds: {host: --host, port: --port, defaultHost: localhost, defaultPort: 4200, advice: add `--host 0.0.0.0`}}]}
- {names: vite, valued: --host --port, when: [{verb: build, ends: exits}, {verb: preview, ends: serves}, {ends: serves, binds: {host: --host, port: --port, defaultHost: localhost, defaultPort: 5173, advice: add `--host 0.0.0.0`}}]}
- {names: hugo, valued: --bind -p --port, when: [{verb: server serve, ends: serves, binds: {host: --bind, port: -p --port, defaultHost: 127.0.0.1, defaultPort: 1313, advice: add `--bind 0.0.0.0`}}]}
- {names: jekyll, valued: -H --host -P --port, when: [{verb: serve, ends: serves, binds: {host: -H --host, port: -P --port, defaultHost: 127.0.0.1, defaultPort: 4000, advice: add `--host 0.0.0.0`}}]}
- {names: mkdocs, valued: -a --dev-addr, when: [{verb: serve, ends: serves, binds: {host: -a --dev-addr, defaultHost: 127.0.0.1, defaultPort: 8000, advice: 'add `--dev-addr 0.0.0.0:8000`'}}]}
- {names: mlflow, valued: -h --host -p --port, when: [{verb: server ui, ends: serves, binds: {host: -h --host, port: -p --port, hostEnv: MLFLOW_HOST, portEnv: MLFLOW_PORT, defaultHost: 127.0.0.1, defaultPort: 5000, advice: add `--host 0.0.0.0`}}]}
- {names: jupyter, valued: --ip --port, when: [{verb: notebook lab server, ends: serves, binds: {host: --ip, port: --port, advice: 'use `--ip=0.0.0.0`'}}]}
- {names: streamlit, when: [{verb: run, ends: serves}]}
- names: pm2
  when:
    - {flag: --no-daemon --attach, ends: serves}
    - {verb: start, ends: forks, advice: use `pm2-runtime` in place of `pm2`}
- {names: forever, when: [{verb: start, ends: forks, advice: remove `start`}]}
- {names: pm2-runtime nodemon http-server, ends: serves}
