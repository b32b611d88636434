# METADATA
# title: A password is written in the manifest
# description: |
#   A literal value in `env` is shown to everyone who can read the workload or the repository. The report masks it.
#
#   Quiet on references such as `$(PASSWORD)`, on placeholders and paths, and on settings that are only about a
#   password, such as `MYSQL_ALLOW_EMPTY_PASSWORD`.
# custom:
#   severity: note
#   symptom: a leaked credential
#   help: keep it in a Secret, and use `valueFrom.secretKeyRef`
#   subject: container
#   needs:
#     - spec.env(value & name ~ (?i)pass|pwd|secret|key|token) | spec.env.value ~ @
package container["password-in-plain-text"]

import data.lib.text

findings contains finding if {
	some i, variable in input.spec.env
	_holds_credential(variable)
	not text.has_placeholder(variable.value)

	finding := {
		"field": ["env", i, "value"],
		"conceal": true,
		"message": sprintf("%s has the value of %s in plain text", [input.title, variable.name]),
	}
}

_holds_credential(variable) if {
	regex.match(`(?i)(passw(or)?d|[_.]pass|_pwd|secret_(access_)?key|client_secret|api_?key|[_.]token)$`, variable.name)
	not regex.match(`(?i)^(true|false|yes|no|on|off|[01]|none|/.*|<.*>|vault:.*)$`, variable.value)
}

_holds_credential(variable) if {
	contains(variable.value, "@")
	regex.match(`://[^/:@\s]*:[^/@\s]+@`, variable.value)
}
