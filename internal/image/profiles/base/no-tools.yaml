version: 1
# An image built from scratch or on distroless: no shell and no core utilities.
sources: ['GoogleContainerTools/distroless: README.md']
programs:
  lacks: [sh, ash, bash, zsh, curl, wget, nc, sleep, cat, ls, cp, mv, rm, mkdir, chown, chmod, touch, echo, test, 'true',
    tail, grep, pgrep, ps, kill, env, tar, apk, apt, apt-get, yum, dnf, microdnf, sudo]
