# METADATA
# title: A database's volume is destroyed with its claim
# description: |
#   With the reclaim policy `Delete`, which is the default of a class, or `Recycle`, deleting the claim or its
#   namespace destroys the data. So does a tool that prunes the claim after a rename.
#
#   Quiet when the class or volume is not in the files, and for ephemeral volumes, which are meant to go.
# custom:
#   severity: note
#   symptom: the data is gone after the claim is deleted
#   help: set the reclaim policy to Retain
#   subject: container
#   needs: [image.database, dataStore.mount.volume.backing.claim.reclaim]
package storage["reclaim-deletes-data"]

findings contains finding if {
	input.image.database
	volume := input.dataStore.mount.volume
	volume.type != "ephemeral"
	claim := volume.backing.claim
	claim.reclaim.policy != "Retain"
	finding := {
		"at": claim.reclaim.at,
		"message": sprintf("the data of %s is destroyed when %s is deleted", [input.pod.owner.title, _claims(claim)]),
		"label": sprintf("the policy is %s", [claim.reclaim.policy]),
		"related": [{"at": claim.at, "field": "metadata.name", "label": "holds the database"}],
	}
}

_claims(claim) := "one of its claims" if claim.template

else := claim.title
