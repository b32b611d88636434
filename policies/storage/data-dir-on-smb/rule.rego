# METADATA
# title: A server must own its data directory, which is on an SMB share
# description: |
#   On an SMB share, such as Azure Files, the mount's options fix the owner and mode of every file, and `chown` and
#   `chmod` change nothing. With no `uid` option the owner is root, and a server that insists on owning its data
#   stops.
#
#   Quiet when the class or volume sets `uid` or uses NFS, and when neither is in the files.
# custom:
#   severity: warning
#   symptom: "CrashLoopBackOff: data directory has wrong ownership, or Operation not permitted"
#   help: keep the data on a disk
#   subject: container
#   needs: [behaviour.ownsData, dataStore.mount.volume.backing.ownedByRoot]
#   yields_to: [path-not-writable]
package storage["data-dir-on-smb"]

findings contains finding if {
	input.behaviour.ownsData
	mount := input.dataStore.mount
	backing := mount.volume.backing
	backing.ownedByRoot

	message := sprintf(
		"%s must own %s, and on this SMB share every file belongs to root",
		[input.title, input.dataStore.dir],
	)
	finding := {
		"at": mount.at,
		"field": "mountPath",
		"message": message,
		"related": [{"at": backing.driverAt, "label": "mounted with no uid option"}],
		"help": sprintf("use a disk, or add the mountOptions `uid=%d` and `dir_mode=0700`", [input.behaviour.uid]),
	}
}
