# METADATA
# title: A Service selects pods that it is not for
# description: |
#   Every ready pod that has the labels becomes an endpoint, whatever it runs. A selector that also takes in workers
#   or Jobs sends them a share of the requests; one copied from another Service sends all to the wrong application.
#
#   A warning when a selected workload shows no sign of the port while another has it, or runs another image and has a
#   Service of its own name. A note for a hook, which runs briefly.
#
#   Quiet on canary and blue-green pairs, on headless Services, and on named target ports, which leave out the pods
#   that lack them.
# custom:
#   severity: warning
#   symptom: some or all requests are refused, or answered by another application
#   help: select a label that only the right pods have
#   subject: Service
#   needs: [network.strangers]
package network["service-selects-strangers"]

import data.lib.selectors

findings contains finding if {
	some stranger in input.network.strangers
	finding := object.union(remedy(stranger), {
		"field": "spec.selector",
		"key": true,
		"severity": severity(stranger),
		"message": message(stranger),
		"related": [
			{"at": stranger.labelsAt, "key": true, "label": sprintf("%s matches", [stranger.workload.title])},
			{"at": stranger.meantAt, "key": true, "label": sprintf("%s was meant", [stranger.meant.title])},
		],
	})
}

message(stranger) := sprintf("%s selects %s, while no Service selects %s", titles(stranger)) if {
	not stranger.selected
} else := sprintf("%s selects %s, which has a Service of its own, along with %s", titles(stranger)) if {
	stranger.ownService
} else := sprintf("%s selects %s, which does not have its port, along with %s", titles(stranger))

titles(stranger) := [input.title, stranger.workload.title, stranger.meant.title]

severity(stranger) := "note" if stranger.hook

else := "warning"

default remedy(_) := {}

remedy(stranger) := {"help": sprintf("select by %s", [selectors.written(stranger.apart)])}
