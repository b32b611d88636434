# METADATA
# title: A StatefulSet's pods get no DNS names of their own
# description: |
#   The name `db-0.db` exists only if `serviceName` is that of a headless Service which selects the pods. Kubernetes
#   does not check it.
#
#   A warning when a headless Service of another name selects the pods, or when something dials a pod by its own name.
#   Otherwise a note, since many StatefulSets never use those names.
#
#   Quiet when an operator or chart makes the Service.
# custom:
#   severity: warning
#   symptom: "no such host, for a pod's own name"
#   help: "name a Service that selects these pods and has `clusterIP: None`"
#   subject: StatefulSet
#   needs: [network.governor]
package network["statefulset-service"]

governor := input.network.governor

findings contains finding if {
	governor
	finding := object.union(remedy, {
		"field": "spec.serviceName",
		"severity": severity,
		"message": sprintf("the pods of %s get no names of their own, since %s", [input.title, cause]),
		"related": array.concat(
			[{"at": service.at, "label": service.title} | some key in ["service", "other"]; service := governor[key]],
			[{"at": dial.at, "line": object.get(dial, "line", 0), "label": "needs such a name"} | dial := governor.dial],
		),
	})
}

default cause := "it has no serviceName"

cause := sprintf("%s selects other pods", [governor.service.title]) if {
	governor.foreign
} else := sprintf("%s is not headless", [governor.service.title]) if {
	governor.service
} else := sprintf("no Service here is named %q", [input.object.spec.serviceName]) if {
	input.object.spec.serviceName
}

default severity := "note"

severity := "warning" if {
	governor.dial
} else := "warning" if {
	governor.headless
	input.object.spec.replicas > 1
} else := "warning" if {
	governor.headless
	not governor.service
}

default remedy := {}

remedy := {"help": sprintf("set `serviceName: %s`", [governor.other.name])} if governor.headless
