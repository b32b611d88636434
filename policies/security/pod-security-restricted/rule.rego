# METADATA
# title: A pod breaks the restricted Pod Security Standard
# description: |
#   On top of the baseline, the restricted level asks for a user other than root, no privilege escalation, no
#   capabilities, a seccomp profile, and only the common volume types. Kubernetes' own evaluator decides, so a
#   container inherits what its pod sets. What already breaks the baseline is left to `pod-security-baseline`.
#
#   A note where capabilities are dropped as `all`: container runtimes accept that, but the standard wants `ALL`.
# custom:
#   severity: warning
#   symptom: a compromised container has more rights than it needs
#   help: set the field as the message says
#   subject: pod
#   needs: [advice.restricted]
#   yields_to: [pod-security-rejects-pod]
package security["pod-security-restricted"]

findings contains object.union(finding, _mitigation(violation)) if {
	some violation in input.advice.restricted
	finding := {
		"at": violation.at,
		"message": sprintf("%s breaks the restricted standard: %s (%s)", [
			input.owner.title,
			violation.reason,
			violation.detail,
		]),
	}
}

_mitigation(violation) := {"severity": "note", "help": "write `ALL` in capitals"} if {
	endswith(violation.detail, `capabilities.drop=["ALL"]`)
	some container in input.containers
	container.name == violation.container
	some capability in container.spec.securityContext.capabilities.drop
	upper(capability) == "ALL"
} else := {}
