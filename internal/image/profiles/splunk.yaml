version: 1
images: [splunk/splunk, splunk/universalforwarder]
sources: ['splunk/docker-splunk: splunk/common-files/']
unverified: [config]
config: {user: ansible, entrypoint: [/sbin/entrypoint.sh], cmd: [start-service]}
server: {when: "not args or arg.1 ~ '^start(-service)?$'", firstStartSeconds: 40}
faults:
  - kind: env-missing
    when: server and not (env.SPLUNK_START_ARGS ~ accept-license or env.SPLUNK_DEFAULTS_URL or file./tmp/defaults)
    message: SPLUNK_START_ARGS does not accept the licence, so the entrypoint stops
    help: set SPLUNK_START_ARGS to --accept-license, if you do
    log: License not accepted
