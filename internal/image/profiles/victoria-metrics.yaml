version: 1
images: [victoriametrics/victoria-metrics]
extends: [one-server]
unverified: [all]
config: {entrypoint: [/victoria-metrics-prod]}
data: {dir: option.storagedatapath ~ ^/ or /victoria-metrics-data, locks: true}
