# Package managers, and programs that need privileges. The fields are described in tool.go.
- names: apt-get apt # they download as another user
  ends: exits
  installs: true
  when:
    - {flag: --download-only -o}
    - {verb: install upgrade update, needs: root SETUID SETGID}
- names: apk yum dnf microdnf zypper tdnf
  ends: exits
  installs: true
  when:
    - {flag: --root --installroot -p --download-only -o}
    - {verb: install add upgrade update, needs: root}
- {names: pip gem dpkg rpm, ends: exits, installs: true}
- {names: useradd adduser groupadd addgroup usermod groupmod chpasswd, ends: exits, needs: root}
- {names: update-ca-certificates update-ca-trust ldconfig, ends: exits}
- names: sysctl
  ends: exits
  when: [{args: '\w=', needs: privileged}]
- {names: modprobe insmod rmmod, ends: exits, needs: SYS_MODULE}
- names: mount umount
  ends: exits
  valued: -t -o
  when: [{bare: true}, {needs: SYS_ADMIN}]
- {names: swapon swapoff, ends: exits, when: [{flag: -s --show}, {needs: SYS_ADMIN}]}
- names: iptables ip6tables iptables-legacy iptables-nft iptables-restore iptables-save nft ipset ipvsadm
  ends: exits
  needs: NET_ADMIN
- names: ip tc
  ends: exits
  when:
    - {verb: monitor exec, ends: unknown}
    - {verb: add del delete set replace change flush, needs: NET_ADMIN}
- {names: route, ends: exits, when: [{verb: add del, needs: NET_ADMIN}]}
- {names: ifconfig, ends: exits, when: [{verb: up down mtu, needs: NET_ADMIN}]}
- {names: wg-quick, ends: exits, needs: NET_ADMIN}
- {names: tcpdump, operators: true, when: [{flag: -r -D, ends: exits}, {needs: NET_RAW}]}
- {names: setcap, ends: exits, needs: SETFCAP}
- {names: chattr, ends: exits, when: [{args: '[+-][ia]\b', needs: LINUX_IMMUTABLE}]}
- {names: systemctl, when: [{verb: start restart, needs: systemd}]}
