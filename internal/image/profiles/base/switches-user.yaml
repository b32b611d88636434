version: 1
# An entrypoint that starts as root, hands its directories to a user, and switches to that user.
sources: ['docker-library/mongo: docker-entrypoint.sh']
capabilities:
  - names: [SETUID, SETGID]
    when: setup and root
    reason: switch from root to the server's user
    log: 'error: failed switching to user: operation not permitted'
  - names: [CHOWN]
    when: setup and root
    reason: hand its directories to the server's user
    log: 'chown: changing ownership: Operation not permitted'
    survivable: true
