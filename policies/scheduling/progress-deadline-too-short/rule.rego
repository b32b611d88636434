# METADATA
# title: A Deployment's progress deadline passes before a pod can be ready
# description: |
#   A rollout is marked as failed when no pod becomes ready within `progressDeadlineSeconds`, 600 by default. The pods
#   do start later, but `kubectl rollout status` and deployment tools have given up, and may roll back.
#
#   Quiet on liveness probes, and on probes that merely allow a long start.
# custom:
#   severity: warning
#   symptom: ProgressDeadlineExceeded
#   help: raise `progressDeadlineSeconds`, or probe sooner
#   subject: pod
#   needs: [scheduling.lateProbe]
package scheduling["progress-deadline-too-short"]

findings contains finding if {
	probe := input.scheduling.lateProbe
	finding := {
		"at": probe.at,
		"message": sprintf(
			"%s must make progress within %d seconds, and its pods are first probed after %d",
			[input.owner.title, probe.deadline, probe.delay],
		),
		"related": [{"at": input.owner.at, "field": "spec.progressDeadlineSeconds", "label": "the deadline"}],
	}
}
