# METADATA
# title: An ExternalName Service points at something that DNS cannot follow
# description: |
#   An ExternalName Service is a CNAME record. Its target is looked up as a full host name: an IP address is read as a
#   name, and `db.shop` is not completed to a cluster name.
#
#   A note when an Ingress or route names the Service, since its controller reads the field itself.
# custom:
#   severity: warning
#   symptom: no such host
#   help: for an IP address, use a Service with no selector and an EndpointSlice
#   subject: Service
#   needs: [network.alias]
package network["external-name-unresolvable"]

alias := input.network.alias

findings contains finding if {
	alias
	finding := object.union(remedy, {
		"field": "spec.externalName",
		"severity": severity,
		"message": sprintf("%s is an alias of %q, which %s", [input.title, input.object.spec.externalName, cause]),
		"related": [{"at": service.at, "label": service.title} | service := alias.service],
	})
}

default cause := "is not a full name"

cause := "DNS reads as a name, and not as an address" if alias.isIP

default severity := "warning"

severity := "note" if alias.routed

default remedy := {}

remedy := {"help": sprintf("write `%s`", [alias.full]), "fix": {"set": alias.full}}
