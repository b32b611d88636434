# METADATA
# title: A pod that serves has no readiness probe
# description: |
#   The pod counts as ready once its processes start. It gets requests before it can answer, and a rollout replaces
#   working pods with broken ones. A pod serves if a Service selects it or a container declares a port.
#
#   Quiet when any of its containers has a readiness or startup probe, so that a sidecar need not; with readiness
#   gates; and on Jobs, hooks and other pods that run to an end.
# custom:
#   severity: warning
#   symptom: errors during every rollout
#   help: add a readinessProbe to the container that serves
#   subject: pod
#   needs: [advice.served | spec.containers.ports]
package hygiene["readiness-probe-missing"]

findings contains finding if {
	not input.advice.managed
	not _gated
	lasting := [container | some container in input.containers; container.role == "main"; container.restarts]
	listening := [container | some container in lasting; container.spec.ports]
	candidates := array.concat(listening, [container | input.advice.served; some container in lasting])
	finding := {
		"at": candidates[0].at,
		"field": "name",
		"message": sprintf("%s counts as ready before it can answer: it has no readiness probe", [input.owner.title]),
	}
}

_gated if input.spec.readinessGates

_gated if {
	some container in input.containers
	some probe in container.probes
	probe.use in {"readinessProbe", "startupProbe"}
}
