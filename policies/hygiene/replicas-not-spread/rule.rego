# METADATA
# title: Nothing keeps the replicas apart
# description: |
#   The scheduler's own preference for spreading is weak, so one node may get every replica.
#
#   Quiet with topology spread constraints, pod anti-affinity or a host port, each of which parts them, and when the
#   pods are held to one node on purpose.
# custom:
#   severity: warning
#   symptom: an outage when one node fails
#   help: add `topologySpreadConstraints` over `kubernetes.io/hostname`
#   subject: pod
#   needs: [advice.scale, not spec.topologySpreadConstraints]
package hygiene["replicas-not-spread"]

findings contains finding if {
	input.advice.scale.least > 1
	not _placed
	finding := {
		"at": input.replicasAt,
		"message": sprintf("all %d replicas of %s may run on one node", [input.advice.scale.least, input.owner.title]),
	}
}

_placed if input.spec.topologySpreadConstraints

_placed if input.spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution

_placed if input.spec.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution

_placed if input.spec.nodeName

_placed if input.spec.nodeSelector["kubernetes.io/hostname"]

_placed if {
	some container in input.spec.containers
	some port in container.ports
	_on_host(port)
}

_on_host(port) if port.hostPort > 0

_on_host(_) if input.spec.hostNetwork
