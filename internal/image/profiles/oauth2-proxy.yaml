version: 1
images: [quay.io/oauth2-proxy/oauth2-proxy]
extends: [one-server]
sources: ['oauth2-proxy/oauth2-proxy: Dockerfile and Makefile at each release, pkg/apis/options/legacy_options.go']
config: {user: '65532', entrypoint: [/bin/oauth2-proxy]}
ports:
  - port: >-
      option.http-address or env.OAUTH2_PROXY_HTTP_ADDRESS
      or (option.config or option.alpha-config or env.OAUTH2_PROXY_CONFIG) and unknown or '127.0.0.1:4180'
  - {port: (option.tls-* or env.OAUTH2_PROXY_TLS_* or option.config or option.alpha-config) and unknown}
  - {port: option.metrics-address or env.OAUTH2_PROXY_METRICS_ADDRESS}
  - {port: option.metrics-secure-address or env.OAUTH2_PROXY_METRICS_SECURE_ADDRESS}
faults:
  - kind: env-invalid
    # A key of 16, 24 or 32 bytes, as it is or in URL-safe base64. Decoding skips a newline.
    when: >-
      server and version >= 7 and not option.cookie-secret and env.OAUTH2_PROXY_COOKIE_SECRET ~ '^[!-#%-~]+$'
      and not env.OAUTH2_PROXY_COOKIE_SECRET ~ '^(.{16}|.{24}|.{32}|([\w-]{22}|[\w-]{32}|[\w-]{43})=*)$'
    unverified: true
    message: '{name} is not 16, 24 or 32 bytes, as it is or in URL-safe base64, so the proxy stops'
    help: make one with `openssl rand -hex 16`
    log: cookie_secret must be 16, 24, or 32 bytes to create an AES cipher
variants:
  - when: version < 7.3
    config: {user: '2000:2000'}
  - when: version >= 7.6 and not tag ~ alpine
    extends: [no-tools]
  - when: version < 6 or version >= 7.6 and tag ~ alpine
    unknown: true
