version: 1
# Images whose entrypoint is a tool that does one job.
images: [amazon/aws-cli, public.ecr.aws/aws-cli/aws-cli, minio/mc, alpine/git, alpine/helm, hashicorp/terraform,
  grafana/k6, restic/restic, rclone/rclone, migrate/migrate, flyway/flyway]
extends: [one-tool]
unverified: [config]
config: {}
variants:
  - {when: repository ~ aws-cli, config: {entrypoint: [/usr/local/bin/aws]}}
  - {when: repository ~ minio/mc, config: {entrypoint: [mc]}}
  - {when: repository ~ alpine/git, config: {entrypoint: [git], cmd: [--help]}}
  - {when: repository ~ alpine/helm, config: {entrypoint: [helm], cmd: [--help]}}
  - {when: repository ~ terraform, config: {entrypoint: [/bin/terraform]}}
  - {when: repository ~ k6, config: {user: '12345', entrypoint: [k6]}}
  - {when: repository ~ restic, config: {entrypoint: [/usr/bin/restic]}}
  - {when: repository ~ rclone, config: {entrypoint: [rclone]}}
  - {when: repository ~ migrate, config: {entrypoint: [migrate], cmd: [--help]}}
  - {when: repository ~ flyway, config: {entrypoint: [flyway]}}
  - when: repository ~ 'terraform|k6|restic|rclone|migrate|alpine/git' and not tag ~ browser
    unverified: [programs]
    programs: {shell: ash, has: [sh], lacks: [bash]}
