version: 1
# An entrypoint that is a program, and does not run a command given as its arguments.
sources: ['opencontainers/image-spec: config.md']
faults:
  - kind: entrypoint
    when: entrypoint and not script and arg.1 ~ '^(/usr)?(/bin/)?(ba)?sh$'
    survivable: true
    message: the image's entrypoint is {program}, which gets `{arg.1}` as an argument and starts no shell
    help: put the shell in `command`, which replaces the entrypoint
