# METADATA
# title: A workload behind a Service has one replica
# description: |
#   Every drain, eviction or crash is then an outage.
#
#   Quiet when no Service selects it; when an autoscaler sets the number; and when a second replica would not be a copy
#   of the first: a database, a persistent volume, or the `Recreate` strategy.
# custom:
#   severity: warning
#   symptom: an outage whenever its node is drained
#   help: run two or more replicas
#   subject: pod
#   needs: [advice.served, advice.scale]
package hygiene["single-replica"]

findings contains finding if {
	input.advice.served
	input.advice.scale.least == 1
	not input.advice.scale.autoscaler
	not _singleton
	finding := {
		"at": input.replicasAt,
		"message": sprintf("%s has one replica, so its Service is down whenever that pod is", [input.owner.title]),
	}
}

_singleton if input.advice.scale.recreates

_singleton if {
	some container in input.containers
	container.image.database
}

_singleton if {
	some volume in input.volumes
	volume.type in {"claimTemplate", "persistentVolumeClaim"}
}
