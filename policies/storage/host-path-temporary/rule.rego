# METADATA
# title: Lasting data is kept in a node's temporary directory
# description: |
#   Nodes empty `/tmp` and `/dev/shm` when they boot, and many also delete old files from `/tmp` and `/var/tmp` while
#   they run. This reports a PersistentVolume, or a database's hostPath, in one of them.
#
#   Quiet for other hostPaths, which may well be scratch space, and for the directories under `/tmp` that minikube
#   keeps.
# custom:
#   severity: warning
#   symptom: the data is gone after the node restarts
#   help: use a path that lasts, such as one under /srv or /var/lib
#   subject: [PersistentVolume, container]
#   needs: [volumeSource.path | dataStore.mount.volume.type = hostPath]
package storage["host-path-temporary"]

import data.lib.paths

findings contains finding if {
	_source.type in {"hostPath", "local"}
	not _kept_by_minikube
	some directory in ["/tmp", "/var/tmp", "/dev/shm"]
	paths.within(_source.path, directory)
	finding := {
		"at": _source.at,
		"field": "path",
		"message": sprintf("%s keeps its data in %s, and nodes clean out %s", [input.title, _source.path, directory]),
		"label": "a temporary directory",
	}
}

_source := input.volumeSource

_source := volume.backing.volumeSource if {
	input.image.database
	volume := input.dataStore.mount.volume
	volume.type == "hostPath"
}

_kept_by_minikube if {
	some directory in ["/tmp/hostpath_pv", "/tmp/hostpath-provisioner"]
	paths.within(_source.path, directory)
}
