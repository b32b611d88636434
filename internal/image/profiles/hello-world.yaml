version: 1
images: [hello-world]
extends: [no-tools]
unverified: [config]
config: {cmd: [/hello]}
