version: 1
# What every image built on Fedora, Red Hat Enterprise Linux or a rebuild of it starts with.
sources: ['rocky-linux/kickstarts: container/rocky-container-base.ks']
programs:
  shell: bash
  has: [sh, bash, sleep, cat]
  lacks: [ash, apk, apt, apt-get]
