version: 1
images: [couchdb, apache/couchdb]
extends: [debian-tools, switches-user]
sources: ['apache/couchdb-docker: 3.5.1/Dockerfile, 3.4.3/docker-entrypoint.sh']
config: {entrypoint: [tini, --, /docker-entrypoint.sh], cmd: [/opt/couchdb/bin/couchdb], volumes: [/opt/couchdb/data]}
account: {uid: 5984, gid: 5984, switches: true}
server: {programs: [couchdb]}
data: {dir: not file./opt/couchdb/etc and /opt/couchdb/data, database: true, fixesOwnership: true}
faults:
  - kind: env-missing
    when: setup and version >= 3 and not (env.COUCHDB_USER* and env.COUCHDB_PASSWORD* or file./opt/couchdb/etc)
    message: COUCHDB_USER and COUCHDB_PASSWORD are not both set, and the server does not start without an administrator
    help: set both, the password from a Secret
    log: CouchDB 3.0+ will no longer run in "Admin Party" mode
variants:
  - when: tag ~ 'nouveau|ubi' or version < 2
    unknown: true
