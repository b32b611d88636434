version: 1
images: [mattermost/mattermost-team-edition, mattermost/mattermost-enterprise-edition]
unverified: [all]
config: {user: mattermost, cmd: [/mattermost/bin/mattermost], volumes: [/mattermost/data, /mattermost/logs, /mattermost/config, /mattermost/plugins, /mattermost/client/plugins]}
account: {uid: 2000, gid: 2000}
server: {programs: [mattermost], when: not args or arg.1 == server}
data: {dir: mount./mattermost/data and /mattermost/data}
writes:
  - {path: /mattermost/config, when: not (env.MM_CONFIG or file./mattermost/config/config.json)}
variants:
  - when: version < 10.8
    config: {entrypoint: [/entrypoint.sh], cmd: [mattermost]}
