# METADATA
# title: A workload sets replicas although an autoscaler does
# description: |
#   Each apply puts the written number back, whatever the load, until the autoscaler corrects it.
#
#   Quiet beside a VerticalPodAutoscaler, which leaves the number alone.
# custom:
#   severity: warning
#   symptom: pods are removed at every deploy
#   help: remove `replicas`; the next apply alone may scale to one pod
#   subject: pod
#   needs: [advice.scale.written]
package hygiene["replicas-with-autoscaler"]

findings contains finding if {
	input.advice.scale.written
	autoscaler := input.advice.scale.autoscaler
	finding := {
		"at": input.replicasAt,
		"message": sprintf("each apply of %s resets the number of replicas that %s has chosen", [
			input.owner.title,
			autoscaler.title,
		]),
		"related": [{"at": autoscaler.at, "field": "spec.scaleTargetRef.name", "label": "scales it"}],
	}
}
