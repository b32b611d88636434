# METADATA
# title: A pod breaks the baseline Pod Security Standard
# description: |
#   The baseline level forbids the known ways out of a container: privileged mode, the host's namespaces, ports and
#   paths, added capabilities, unsafe sysctls, and switching off seccomp, AppArmor or the masks on `/proc`.
#   Kubernetes' own evaluator decides, for the version given by `--kubernetes-version`.
#
#   Each container and volume is reported by itself, so that one can be ignored.
# custom:
#   severity: warning
#   symptom: a compromised container reaches the node
#   help: remove the setting, or ignore this finding with the reason why it is needed
#   subject: pod
#   needs: [advice.baseline]
#   yields_to: [pod-security-rejects-pod]
package security["pod-security-baseline"]

findings contains finding if {
	some violation in input.advice.baseline
	finding := {
		"at": violation.at,
		"message": sprintf("%s breaks the baseline standard: %s (%s)", [
			input.owner.title,
			violation.reason,
			violation.detail,
		]),
	}
}
