# METADATA
# title: A class makes node-local volumes before a node is chosen
# description: |
#   A provisioner of node-local directories must be told the node, which the scheduler does only for a class with
#   `volumeBindingMode: WaitForFirstConsumer`. With `Immediate`, which is the default, its claims stay Pending.
#
#   Quiet when no claim in the files needs a volume from the class, when the claim has the `selected-node` annotation,
#   and for claims of many nodes, which point to a provisioner that is set up on a shared file system.
# custom:
#   severity: warning
#   symptom: "Pending: configuration error, no node was specified"
#   help: "set `volumeBindingMode: WaitForFirstConsumer` on the class"
#   subject: object
#   needs: [claims.class.driver.needsNode, claims.class.definition]
package storage["class-binds-too-early"]

import data.lib.storage

findings contains finding if {
	some claim in input.claims
	class := claim.class
	class.driver.needsNode
	class.certain
	not class.waitsForPod
	storage.provisioned(claim)
	not claim.bound
	not claim.hasNode
	not "ReadWriteMany" in claim.spec.accessModes

	message := sprintf(
		"%s binds at once, and %s cannot make a volume until a node is chosen",
		[class.definition.title, class.provisioner],
	)
	finding := {
		"at": class.definition.at,
		"field": "volumeBindingMode",
		"message": message,
		"related": [{"at": claim.at, "field": "metadata.name", "label": "stays Pending"}],
	}
}
