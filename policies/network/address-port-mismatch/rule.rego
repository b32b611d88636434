# METADATA
# title: A container dials a port that the Service does not have
# description: |
#   A Service answers on its own `port`, and not on the pod's or the node's. A headless or ExternalName Service is the
#   reverse: it is only a name, so clients must dial the port on which the server listens.
#
#   Quiet when the address has no port and its scheme implies none.
# custom:
#   severity: warning
#   symptom: connection timed out, or refused
#   help: dial a port of the Service
#   subject: pod
#   needs: [network.wrongPorts]
package network["address-port-mismatch"]

import data.lib.text

findings contains finding if {
	some wrong in input.network.wrongPorts
	finding := {
		"at": wrong.portPlace,
		"line": object.get(wrong, "line", 0),
		"message": sprintf("%s dials port %d of %s, %s", [wrong.dialler, wrong.port, wrong.service.title, cause(wrong)]),
		"label": label(wrong),
		"help": sprintf("dial port %s", [text.either(wrong.offered)]),
		"related": [{"at": wrong.service.at, "field": "spec.ports", "key": true, "label": "the Service's ports"}],
	}
}

cause(wrong) := "which maps no ports, since it is only a DNS name" if wrong.direct

else := "which does not have it"

label(wrong) := sprintf("%s means port %d", [wrong.scheme, wrong.port]) if wrong.implied

else := "nothing answers here"
