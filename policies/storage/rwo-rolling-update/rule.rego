# METADATA
# title: A rolling update waits for a volume that the old pod holds
# description: |
#   By default a Deployment of one replica keeps the old pod until the new one is ready. The new pod cannot start
#   while the old one holds a `ReadWriteOnce` disk on another node, or the lock on a database's files. The first apply
#   works, and a later update hangs.
#
#   A note where the claim's driver is unknown and no lock is known, since many volumes are not attached at all.
#
#   Quiet with `strategy: {type: Recreate}`, `maxSurge: 0` or `maxUnavailable: 1`, and, unless the data is locked, for
#   node-local volumes, network file systems, and pods that are held to one node.
# custom:
#   severity: warning
#   symptom: "ContainerCreating: Multi-Attach error, or volume is already attached"
#   help: "set `strategy: {type: Recreate}`, or use a StatefulSet"
#   subject: pod
#   needs: [volumes.surge, volumes.backing.exclusive]
#   yields_to: [rwo-claim-shared, data-dir-shared]
package storage["rwo-rolling-update"]

import data.lib.storage

findings contains finding if {
	some volume in input.volumes
	volume.surge
	volume.backing.exclusive
	obstacle := _obstacle(volume)

	message := sprintf(
		"on an update, %s starts its new pod while the old one holds %s, %s",
		[input.owner.title, storage.volume_title(volume), obstacle.text],
	)
	finding := object.union(storage.volume_place(volume), {
		"severity": obstacle.severity,
		"message": message,
		"label": "held by the old pod",
		"related": storage.mode_places(volume.backing),
	})
}

_obstacle(volume) := {"severity": "warning", "text": "which only one pod can have"} if {
	volume.backing.exclusive == "pod"
} else := {"severity": "warning", "text": "which only one node can have"} if {
	storage.attaches(volume.backing)
	not volume.surge.spread == "together"
} else := {"severity": "warning", "text": "whose data only one server can open"} if {
	some container in input.containers
	container.behaviour.locksData
	container.dataStore.mount.volume.name == volume.name
	not container.dataStore.ownDir
} else := {"severity": "note", "text": "which may be a disk that only one node can have"} if {
	not volume.backing.driver
	not volume.backing.fixedToNode
	not volume.surge.spread == "together"
}
