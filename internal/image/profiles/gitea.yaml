version: 1
images: [gitea/gitea, docker.gitea.com/gitea, codeberg.org/forgejo/forgejo]
sources: ['go-gitea/gitea: Dockerfile.rootless']
programs: {has: [sh, bash, curl, git]}
variants:
  - when: tag ~ rootless
    config:
      user: '1000:1000'
      entrypoint: [/usr/bin/dumb-init, --, /usr/local/bin/docker-entrypoint.sh]
      volumes: [/var/lib/gitea, /etc/gitea]
    server: {when: not args}
    data: {dir: env.GITEA_WORK_DIR or /var/lib/gitea}
  - when: not tag ~ rootless
    unverified: [all]
    config: {entrypoint: [/usr/bin/entrypoint], cmd: [/usr/bin/s6-svscan, /etc/s6], volumes: [/data]}
    server: {programs: [s6-svscan], implied: false}
    faults:
      - kind: entrypoint
        when: setup and not root
        message: this image's supervisor has to start as root
        help: use the tag that ends in -rootless, or choose the server's user with USER_UID
        log: 's6-svscan: fatal: unable to open .s6-svscan/lock: Permission denied'
