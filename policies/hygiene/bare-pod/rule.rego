# METADATA
# title: A Pod has no controller
# description: |
#   Nothing makes it again once it is evicted or its node is gone, and most of its fields cannot be updated.
#
#   Quiet on a Pod that has an owner, or is a hook or test of Helm or Argo CD.
# custom:
#   severity: warning
#   symptom: the pod is gone after a drain
#   help: use a Deployment, or a Job for work that ends
#   subject: pod
#   needs: [owner.kind = Pod]
package hygiene["bare-pod"]

findings contains finding if {
	input.owner.kind == "Pod"
	not input.advice.managed
	finding := {
		"at": input.owner.at,
		"field": "metadata.name",
		"message": sprintf("nothing replaces %s when it is evicted", [input.owner.title]),
	}
}
