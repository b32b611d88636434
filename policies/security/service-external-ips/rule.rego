# METADATA
# title: A Service claims addresses with externalIPs
# description: |
#   Every node sends traffic for these addresses to the Service, and nothing checks that they are its to take
#   (CVE-2020-8554). Many clusters refuse the field.
# custom:
#   severity: warning
#   symptom: traffic for another host is intercepted
#   help: use a LoadBalancer Service, an Ingress or a Gateway
#   subject: Service
#   needs: [object.spec.externalIPs]
package security["service-external-ips"]

import data.lib.text

findings contains finding if {
	addresses := input.object.spec.externalIPs
	finding := {
		"field": "spec.externalIPs",
		"message": sprintf("%s takes the cluster's traffic for %s", [input.title, text.list(addresses)]),
	}
}
