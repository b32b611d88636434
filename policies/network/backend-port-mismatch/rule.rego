# METADATA
# title: A backend names a port that its Service lacks
# description: |
#   An Ingress, route, webhook or APIService names a port of the Service, by its `port` or its `name`, and not a port
#   of the pod. A webhook that names none dials 443.
#
#   A warning when an Ingress has the Service's `targetPort`, which some controllers accept.
#
#   Quiet on ExternalName Services.
# custom:
#   severity: error
#   symptom: 503 Service Unavailable
#   help: name a port of the Service
#   subject: object
#   needs: [network.lostBackends]
package network["backend-port-mismatch"]

import data.lib.text

findings contains finding if {
	some lost in input.network.lostBackends
	finding := object.union(remedy(lost), {
		"at": lost.at,
		"severity": severity(lost),
		"message": sprintf(
			"%s sends to port %s of %s, which has %s",
			[input.title, json.marshal(lost.port), lost.service.title, offered(lost)],
		),
		"label": "not a port of the Service",
		"related": [{"at": lost.service.at, "field": "spec.ports", "key": true, "label": "the Service's ports"}],
	})
}

offered(lost) := sprintf("only %s", [text.list([described(port) | some port in lost.ports])]) if lost.ports

else := "none"

described(port) := sprintf("%d (%s)", [port.port, port.name]) if port.name

else := port.port

severity(lost) := "warning" if {
	input.kind == "Ingress"
	lost.meant.targetPort == lost.port
} else := "error"

default remedy(_) := {}

remedy(lost) := {"help": sprintf("write %d", [lost.meant.port]), "fix": {"set": lost.meant.port}} if {
	is_number(lost.port)
} else := {"help": sprintf("write %q", [lost.meant.name]), "fix": {"set": lost.meant.name}} if {
	lost.meant.name
} else := {"help": sprintf("use the number %d, or give the Service's port this name", [lost.meant.port])}
