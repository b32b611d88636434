version: 1
images: [gvenzl/oracle-xe, gvenzl/oracle-free]
sources: ['gvenzl/oci-oracle-xe: Dockerfile.2130, container-entrypoint.sh']
config: {user: oracle, entrypoint: [container-entrypoint.sh]}
account: {uid: 54321, gid: 54321}
server: {when: not option.nowait}
data: {dir: not version == 11 and /opt/oracle/oradata, locks: true}
memory:
  - {needs: 1000Mi, reason: the database, unverified: true}
faults:
  - kind: env-missing
    when: setup and not (env.ORACLE_PASSWORD* or env.ORACLE_RANDOM_PASSWORD)
    firstStart: true
    message: ORACLE_PASSWORD is not set, so the entrypoint refuses to create the database
    help: set ORACLE_PASSWORD from a Secret
    log: Oracle Database SYS and SYSTEM passwords have to be specified at first database startup.
