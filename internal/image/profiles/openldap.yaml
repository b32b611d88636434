version: 1
images: [osixia/openldap]
sources: ['osixia/container-openldap: issue 457']
unverified: [config]
config: {entrypoint: [/container/tool/run]}
server: {}
links:
  - {env: [LDAP_PORT, LDAPS_PORT], when: version >= 1.4, log: listen URL parse error=5}
variants:
  - when: version >= 2
    unknown: true
