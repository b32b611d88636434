version: 1
images: [apache/nifi]
unverified: [all]
config: {user: nifi, entrypoint: [../scripts/start.sh]}
account: {uid: 1000, gid: 1000}
server: {firstStartSeconds: 40}
