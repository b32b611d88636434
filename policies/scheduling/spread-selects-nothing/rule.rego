# METADATA
# title: A spread constraint or anti-affinity matches no pod
# description: |
#   Both keep a pod away from those that their `labelSelector` matches. With no selector, or one that misses the pod's
#   own labels, they count nothing, and all replicas may land on one node.
#
#   A warning for a workload of several replicas when there is no selector, or when it narrowly misses the pod's own
#   labels. Otherwise a note.
#
#   Quiet when the selector matches any pod here, or resembles no label of the pod itself.
# custom:
#   severity: warning
#   symptom: all replicas run on one node or in one zone
#   help: select the pod's own labels
#   subject: pod
#   needs: [scheduling.termMisses]
package scheduling["spread-selects-nothing"]

import data.lib.selectors

_names := {"podAntiAffinity": "an anti-affinity", "topologySpreadConstraints": "a spread constraint"}

findings contains finding if {
	some miss in input.scheduling.termMisses
	miss.noSelector
	finding := {
		"at": miss.at,
		"field": "topologyKey",
		"severity": _severity(miss),
		"message": sprintf("%s of %s has no labelSelector, so it counts no pod", [_names[miss.use], input.owner.title]),
		"help": "add a `labelSelector` with the pod's own labels",
	}
}

findings contains finding if {
	some miss in input.scheduling.termMisses
	miss.own
	miss.likeness != "unrelated"
	finding := {
		"at": miss.at,
		"field": selectors.field(miss, ["labelSelector", "matchLabels"]),
		"severity": _severity(miss),
		"message": sprintf("%s matches no pod: %s", [_names[miss.use], selectors.reason(miss)]),
		"help": selectors.help(miss),
		"related": selectors.related(miss),
	}
}

# Another value of the same label may well be another application's.
_severity(miss) := "warning" if {
	input.replicas > 1
	not _may_be_another(miss)
} else := "note"

_may_be_another(miss) if {
	miss.use == "podAntiAffinity"
	miss.likeness in {"otherValue", "missingLabel"}
}
