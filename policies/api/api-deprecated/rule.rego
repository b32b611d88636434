# METADATA
# title: The apiVersion is deprecated
# description: |
#   The cluster of `--kubernetes-version` still serves this version, and a later one does not. A custom resource's
#   version is deprecated when its CustomResourceDefinition says so.
# custom:
#   severity: warning
#   symptom: is deprecated, unavailable in a later version
#   help: move to the stable version before the cluster is upgraded
package api["api-deprecated"]
