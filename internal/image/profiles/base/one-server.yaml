version: 1
# An entrypoint that is the server itself, and serves unless it is asked for something else.
extends: [takes-no-command]
unverified: [server]
server:
  when: >-
    not (option.version or option.help* or option.h or option.dry-run or option.verify-config or option.config-test
    or option.check-syntax or option.config.check or option.config.verify or option.list-targets
    or arg.1 ~ '^(help|version|completion|wait|shutdown|validate|components|healthcheck)$')
