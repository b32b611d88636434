version: 1
# What every image built on Debian or Ubuntu starts with. Curl and wget are left to each image.
sources: ['debuerreotype/docker-debian-artifacts: bookworm/rootfs.manifest']
programs:
  shell: dash
  has: [sh, bash, apt, apt-get, sleep, cat, tar]
  lacks: [ash, apk, yum, dnf, microdnf]
