version: 1
images: [registry.k8s.io/kube-state-metrics/kube-state-metrics, quay.io/coreos/kube-state-metrics]
extends: [no-tools, one-server]
sources: ['kubernetes/kube-state-metrics: Dockerfile at each release']
config: {user: nobody, entrypoint: [/kube-state-metrics, --port=8080, --telemetry-port=8081]}
account: {uid: 65534, gid: 65534}
variants:
  - when: version >= 2
    ports:
      - {port: option.config and unknown or option.port or 8080, address: option.host}
      - {port: option.telemetry-port or 8081, address: option.telemetry-host}
  - when: version < 1.8
    unknown: true
