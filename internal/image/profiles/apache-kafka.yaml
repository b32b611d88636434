version: 1
images: [apache/kafka]
unverified: [all]
config: {user: appuser, entrypoint: [/__cacert_entrypoint.sh], cmd: [/etc/kafka/docker/run]}
account: {uid: 1000, gid: 1000}
server: {programs: [run], implied: false}
data:
  dir: env.KAFKA_LOG_DIRS ~ '^/[^,]*$'
  locks: true
  empty:
    log: "Found directory lost+found, 'lost+found' is not in the form of topic-partition"
    help: set KAFKA_LOG_DIRS to a folder below the mount, or mount the volume with a `subPath`
