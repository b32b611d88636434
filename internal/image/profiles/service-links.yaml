version: 1
# Applications of which only this is known: they read a variable that a Service's name can set.
images: [ghcr.io/paperless-ngx/paperless-ngx, ghcr.io/immich-app/immich-server, authelia/authelia, vllm/vllm-openai,
  apache/superset, verdaccio/verdaccio, devopsfaith/krakend, krakend, mattermost/focalboard, gotify/server,
  vabene1111/recipes, ghcr.io/tandoorrecipes/recipes, temporalio/ui, chromadb/chroma, ghcr.io/chroma-core/chroma,
  netboxcommunity/netbox, searxng/searxng, louislam/uptime-kuma, requarks/wiki, bitnami/pgbouncer, bitnamilegacy/pgbouncer]
sources: ['paperless-ngx/paperless-ngx: docs/troubleshooting.md', 'authelia/authelia: docs/content/integration/kubernetes/',
  'louislam/uptime-kuma: server/server.js', 'searxng/searxng: container/entrypoint.sh', 'mattermost/focalboard: issue 363']
links:
  - {env: [PAPERLESS_PORT], when: repository ~ paperless}
  - {env: [AUTHELIA_PORT], when: repository ~ authelia}
  - {env: [UPTIME_KUMA_PORT], when: repository ~ uptime-kuma and version >= 1.10 and version < 1.15}
  - {env: [SEARXNG_PORT], when: repository ~ searxng and version >= 2026.3.29 and version < 2026.7.22}
  - {env: [FOCALBOARD_PORT], when: repository ~ focalboard}
  - {env: [KRAKEND_PORT], when: repository ~ krakend, unverified: true, log: "cannot parse 'port' as int"}
  - {env: [IMMICH_PORT, REDIS_PORT], when: repository ~ immich, unverified: true}
  - {env: [VLLM_PORT], when: repository ~ vllm, unverified: true, log: VLLM_PORT appears to be a URI}
  - {env: [SUPERSET_PORT], when: repository ~ superset, unverified: true, log: "'tcp' is not a valid port number"}
  - {env: [VERDACCIO_PORT], when: repository ~ verdaccio, unverified: true}
  - {env: [GOTIFY_SERVER_PORT], when: repository ~ gotify, unverified: true}
  - {env: [TANDOOR_PORT], when: repository ~ /recipes$, unverified: true}
  - {env: [TEMPORAL_UI_PORT], when: repository ~ temporalio, unverified: true}
  - {env: [CHROMA_PORT], when: repository ~ chroma and version >= 1, unverified: true}
  - {env: [REDIS_PORT, DB_PORT], when: repository ~ netbox, unverified: true}
  - {env: [DB_PORT], when: repository ~ requarks, unverified: true}
  - {env: [PGBOUNCER_PORT, POSTGRESQL_PORT], when: repository ~ pgbouncer, unverified: true}
