# Copy to .podlint.yaml at the root of a repository. Only the version is required.
version: 1

kubernetesVersion: "1.34"
enable: [security]
disable: [image-untagged]
severity:
  rwo-rolling-update: error
exclude: [third-party, "**/*.generated.yaml"]

existing:
  - {kind: Secret, name: registry-login}
  - {kind: StorageClass, name: "gp*"}

overrides:
  - paths: [clusters/staging]
    disable: [security]

ignore:
  - rules: [security]
    objects: [DaemonSet/node-exporter]
    reason: it reads the node's /proc and /sys
