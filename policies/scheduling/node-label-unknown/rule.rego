# METADATA
# title: A well-known node label, value, taint or device is misspelt
# description: |
#   Nodes say `linux` and `amd64`, not `Linux` and `x86_64`, and their zone is in `topology.kubernetes.io/zone`. A
#   selector with another spelling matches no node, a `topologyKey` with one spreads nothing or blocks the pod, and a
#   toleration with one tolerates nothing. Nor does any node offer a device such as `nvidia.com/gpus`.
#
#   An error for a value that no node can have. A warning for a key, which someone could have put on their nodes. A
#   note when another term of the node affinity can still be met.
#
#   Quiet when one of the listed values is right, on `NotIn`, on labels of your own, and when a Node here has the key.
# custom:
#   severity: warning
#   symptom: "Pending: node(s) didn't match Pod's node affinity/selector"
#   help: use the spelling that nodes have
#   subject: pod
#   needs: [scheduling.nodeSlips]
package scheduling["node-label-unknown"]

import data.lib.text

findings contains object.union(finding, _remedy(slip)) if {
	some slip in input.scheduling.nodeSlips
	slip.use == "value"
	finding := {
		"at": slip.at,
		"severity": _severity(slip, "error"),
		"message": sprintf(
			"%s asks for `%s: %s`, a value that no node has",
			[input.owner.title, slip.key, object.get(slip, "written", "")],
		),
	}
}

findings contains finding if {
	some slip in input.scheduling.nodeSlips
	slip.use == "key"
	finding := {
		"at": slip.at,
		"key": object.get(slip, "inSelector", false),
		"severity": _severity(slip, "warning"),
		"message": sprintf("%s selects nodes by %s, and the label is %s", [input.owner.title, slip.written, slip.meant]),
		"help": sprintf("write `%s`", [slip.meant]),
	}
}

findings contains finding if {
	some slip in input.scheduling.nodeSlips
	slip.use in {"topologyKey", "toleration", "resource"}
	finding := {
		"at": slip.at,
		"key": slip.use == "resource",
		"symptom": _symptom(slip),
		"message": sprintf(
			"a %s of %s names %s, and nodes have %s",
			[slip.use, input.owner.title, slip.written, slip.meant],
		),
		"help": sprintf("write `%s`", [slip.meant]),
	}
}

_severity(slip, decisive) := decisive if slip.decisive

else := "note"

_remedy(slip) := {"help": sprintf("write `%s`", [slip.meant]), "fix": {"set": slip.meant}} if {
	slip.meant
} else := {"help": sprintf("write %s", [text.either(slip.known)]), "severity": _severity(slip, "warning")}

_symptom(slip) := "Pending: node(s) had untolerated taint" if {
	slip.use == "toleration"
} else := "Pending: Insufficient resources" if {
	slip.use == "resource"
} else := "Pending: node(s) didn't match (missing required label)" if {
	slip.decisive
} else := "the pods are not placed as meant"
