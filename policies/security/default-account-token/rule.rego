# METADATA
# title: A pod is given the default ServiceAccount's token
# description: |
#   Every pod that names no account shares `default`, and so gets whatever is granted to any of them. Most never call
#   the API at all.
#
#   Quiet when the pod, or a `default` ServiceAccount in the files, turns the token off.
# custom:
#   severity: warning
#   symptom: a compromised container holds an API token
#   help: "set `automountServiceAccountToken: false`, or give it a ServiceAccount of its own"
#   subject: pod
#   needs: [advice.defaultToken]
package security["default-account-token"]

findings contains finding if {
	input.advice.defaultToken
	finding := {
		"field": "automountServiceAccountToken",
		"message": sprintf("%s is given the token of the default ServiceAccount", [input.owner.title]),
	}
}
