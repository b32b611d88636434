version: 1
# What every image built on Fedora, Red Hat Enterprise Linux or a rebuild of it starts with.
sources: ['docker-library/repo-info: repos/rockylinux/local/9.md']
programs:
  shell: bash
  has: [sh, bash, sleep, cat]
  lacks: [ash, apk, apt, apt-get]
