version: 1
images: [maven]
unverified: [config]
config: {entrypoint: [/usr/local/bin/mvn-entrypoint.sh], cmd: [mvn]}
programs: {has: [mvn, java, bash, curl]}
server: {programs: [mvn], implied: false, when: false}
faults:
  - kind: argument
    when: not (script or args or env.MAVEN_ARGS)
    unverified: true
    message: mvn is given no goal, so it exits at once
    help: name a goal in `args`; to keep an idle container, set `command` to `sleep infinity`
    log: No goals have been specified for this build
