# METADATA
# title: A pod skips the scheduler, for which its claim waits
# description: |
#   A class with `volumeBindingMode: WaitForFirstConsumer` leaves it to the scheduler to have a claim bound. A pod
#   with `nodeName` never passes through the scheduler, so the claim stays Pending.
#
#   An error for a claim template. A warning for a claim, which may have been bound for an earlier pod.
#
#   Quiet when `volumeName` or `claimRef` binds the claim at once, and when a pod with no `nodeName` uses it too.
# custom:
#   severity: error
#   symptom: "Pending: waiting for first consumer to be created before binding"
#   help: replace nodeName with a nodeSelector on kubernetes.io/hostname
#   subject: pod
#   needs: [volumes.neverScheduled]
package storage["claim-waits-for-scheduler"]

findings contains finding if {
	some volume in input.volumes
	volume.neverScheduled
	claim := volume.backing.claim

	message := sprintf(
		"%s skips the scheduler, and %s is not bound until that has placed a pod",
		[input.owner.title, claim.title],
	)
	finding := {
		"field": "nodeName",
		"severity": _severity(claim),
		"message": message,
		"related": [{"at": claim.class.definition.at, "field": "volumeBindingMode", "label": "waits for the scheduler"}],
		"help": sprintf("replace it with `nodeSelector: {kubernetes.io/hostname: %s}`", [input.spec.nodeName]),
	}
}

_severity(claim) := "error" if {
	claim.template
	claim.class.certain
} else := "warning"
