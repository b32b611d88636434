# METADATA
# title: A Service selects no pod
# description: |
#   A Service sends traffic to the pods in its own namespace that have every label of its selector. With no such pod
#   it has no endpoints, and connections to it are refused.
#
#   An error when a workload beside it has the labels on itself and not on its pod template. A warning when a pod is a
#   near miss (a typo, another key, one label too many, another namespace), or has the port and no Service, and
#   lies beside it or is named like it. Otherwise a note, since the pods may be defined elsewhere.
#
#   Quiet on a Service with no selector or of type ExternalName, on labels that a controller or the pod itself adds at
#   run time, and on the pods of an operator or chart.
# custom:
#   severity: warning
#   symptom: connection refused
#   help: select labels that a pod template has
#   subject: Service
#   needs: [network.unmatched | network.parted]
package network["service-selects-nothing"]

import data.lib.selectors

miss := input.network.unmatched

findings contains finding if {
	not made_elsewhere
	finding := object.union(fix, {
		"field": selectors.field(shown, ["spec", "selector"]),
		"severity": severity,
		"message": sprintf(
			"%s selects no pod, so it will have no endpoints: %s",
			[input.title, selectors.reason(shown)],
		),
		"label": "matches no pod",
		"help": selectors.help(shown),
		"related": selectors.related(shown),
	})
}

findings contains finding if {
	parted := input.network.parted
	finding := {
		"at": parted.without.at,
		"field": "metadata.name",
		"message": sprintf(
			"%s will select no pod, since %s is in namespace %q and %s names none",
			[input.title, parted["with"].title, parted["with"].namespace, parted.without.title],
		),
		"label": "the only object in this file with no namespace",
		"help": sprintf("add `namespace: %s`", [parted["with"].namespace]),
		"related": [{"at": parted["with"].at, "field": "metadata.namespace"}],
	}
}

made_elsewhere if {
	miss.managed
	not meant
}

meant if selectors.likely(miss)

meant if {
	not miss.managed
	miss.unserved
	miss.beside
	miss.fits
}

meant if {
	not miss.managed
	miss.unserved
	miss.namesake
	miss.fits
}

meant if {
	not miss.managed
	miss.unserved
	miss.sameFile
	miss.likeness == "otherValue"
	miss.portless
}

# A pod that is merely the nearest would mislead.
shown := miss if meant

else := {"wanted": miss.wanted}

default severity := "note"

severity := "error" if {
	input.world.closed
} else := "error" if {
	miss.likeness == "onWorkload"
	miss.beside
	not input.world.incomplete
} else := "warning" if {
	meant
}

default fix := {}

fix := {"fix": {"set": miss.differences[0].podValue}} if {
	meant
	count(miss.differences) == 1
	miss.differences[0].podKey == miss.differences[0].key
	one_answer
}

fix := {"fix": {"rename": miss.differences[0].podKey}} if {
	meant
	count(miss.differences) == 1
	miss.differences[0].podKey != miss.differences[0].key
	one_answer
}

one_answer if miss.likeness == "typo"

one_answer if {
	miss.likeness != "onWorkload"
	miss.namesake
	miss.unserved
}
