version: 1
images: [mailhog/mailhog]
extends: [alpine-tools, one-server]
sources: ['mailhog/MailHog: Dockerfile, docs/CONFIG.md']
config: {user: mailhog, entrypoint: [MailHog]}
account: {uid: 1000}
ports:
  - {port: option.smtp-bind-addr or env.MH_SMTP_BIND_ADDR or 1025, speaks: smtp}
  - {port: option.ui-bind-addr or env.MH_UI_BIND_ADDR or 8025, speaks: http}
  - {port: option.api-bind-addr or env.MH_API_BIND_ADDR or 8025, speaks: http}
