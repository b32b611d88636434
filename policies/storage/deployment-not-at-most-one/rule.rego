# METADATA
# title: A database runs as a Deployment on an exclusive volume
# description: |
#   `Recreate` orders only updates. When the pod is deleted or evicted, a Deployment starts its replacement while the
#   old pod still holds the volume. The wait ends by itself unless the old node is unreachable, so this is a note. A
#   StatefulSet starts the new pod only once the old one is gone.
# custom:
#   severity: note
#   symptom: "ContainerCreating: volume is already attached"
#   help: use a StatefulSet, with the claim in volumeClaimTemplates
#   subject: pod
#   needs: [owner.kind = Deployment, containers.image.database, containers.dataStore.mount.volume.backing.exclusive]
#   yields_to: [rwo-rolling-update, rwo-claim-shared, data-dir-shared]
package storage["deployment-not-at-most-one"]

import data.lib.storage

findings contains finding if {
	input.owner.kind == "Deployment"
	some container in input.containers
	container.image.database
	volume := container.dataStore.mount.volume
	volume.backing.exclusive
	not volume.backing.perPod
	finding := object.union(storage.volume_place(volume), {"message": sprintf(
		"%s runs a database on %s, and starts a replacement before a deleted pod has let go of it",
		[input.owner.title, storage.volume_title(volume)],
	)})
}
