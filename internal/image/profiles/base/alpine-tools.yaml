version: 1
# What every image built on Alpine starts with. An image that adds a tool lists it under has.
sources: ['alpinelinux/aports: scripts/mkimg.minirootfs.sh']
programs:
  shell: ash
  has: [sh, ash, apk, wget, nc, nslookup, ping, ps, ip, netstat, sleep, cat, tar]
  lacks: [bash, zsh, curl, apt, apt-get, yum, dnf, microdnf, sudo, systemctl]
