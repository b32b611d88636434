version: 1
images: [gitlab/gitlab-ce, gitlab/gitlab-ee]
unverified: [all]
config: {cmd: [/assets/wrapper], volumes: [/etc/gitlab, /var/log/gitlab, /var/opt/gitlab]}
server: {programs: [wrapper, init-container], firstStartSeconds: 120}
data: {dir: /var/opt/gitlab, locks: true, fixesOwnership: true}
memory:
  - {needs: 1800Mi, reason: its bundled services}
