version: 1
# The applets of BusyBox, and nothing else.
sources: ['mirror/busybox: the applet table, shell/Config.src']
programs:
  shell: ash
  has: [sh, ash, wget, nc, nslookup, ping, ps, ip, netstat, sleep, cat, tar]
  lacks: [bash, zsh, curl, apk, apt, apt-get, yum, dnf, microdnf, git, jq, python, python3, perl, node, java, sudo,
    dig, openssl, ssh, rsync, envsubst, kubectl, psql, pg_isready, mysql, mysqladmin, redis-cli, systemctl]
