version: 1
images: [cockroachdb/cockroach]
unverified: [all]
config: {entrypoint: [/cockroach/cockroach.sh]}
server: {programs: [cockroach.sh, cockroach], when: arg.1 ~ ^start and not option.background}
faults:
  - kind: argument
    when: version >= 20.2 and arg.1 == start and not script and not option.join and not option.j
    message: '`start` needs --join'
    help: list the nodes in `--join`, or use `start-single-node`
    log: no --join flags provided to 'cockroach start'
