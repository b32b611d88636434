# METADATA
# title: A process that is not root must write a volume that belongs to root
# description: |
#   The root of a new disk belongs to root, with mode 0755. `fsGroup` opens it to the pod, except on an `nfs` volume
#   and with a CSIDriver that says `fsGroupPolicy: None`.
#
#   A warning for a new disk, and where a known server relies on an `fsGroup` that its volume ignores. A note for a
#   known writer on a static disk or on a claim whose driver is unknown, since many provisioners make directories that
#   anyone may write.
#
#   Quiet when the entrypoint, another container or another workload changes the owner or mode, for read-only mounts,
#   and when the files have OpenShift objects, since OpenShift gives every pod an `fsGroup`.
# custom:
#   severity: warning
#   symptom: "CrashLoopBackOff: permission denied"
#   help: set fsGroup in the pod's securityContext
#   subject: pod
#   needs: [volumes.writer]
package storage["volume-not-writable"]

import data.lib.storage

findings contains finding if {
	some volume in input.volumes
	writer := volume.writer
	not writer.fsGroupAt
	severity := _severity(volume.backing, writer)

	message := sprintf(
		"container %q of %s %s, and with no fsGroup %s %s",
		[writer.container, input.owner.title, storage.writing(writer), storage.volume_title(volume), _owner(volume)],
	)
	finding := {
		"at": writer.mountAt,
		"field": "mountPath",
		"severity": severity,
		"message": message,
		"label": "not writable",
		"related": array.concat([{"at": writer.userAt, "label": "not root"}], storage.chown_places(writer)),
		"help": sprintf("set `fsGroup: %d` in the pod's securityContext", [object.get(writer, "group", 1000)]),
	}
}

findings contains finding if {
	some volume in input.volumes
	writer := volume.writer
	writer.path
	not volume.backing.volumeSource.type == "hostPath"

	message := sprintf(
		"container %q of %s %s, and fsGroup does not apply to %s",
		[writer.container, input.owner.title, storage.writing(writer), storage.volume_title(volume)],
	)
	finding := {
		"at": writer.fsGroupAt,
		"message": message,
		"label": "has no effect on this volume",
		"related": [{"at": source.at, "key": true, "label": "the volume"} | source := volume.backing.volumeSource],
		"help": sprintf("give the directory to user %s on the server, or chown it in an init container", [writer.user]),
	}
}

_severity(backing, writer) := "warning" if {
	backing.driver.medium == "disk"
	backing.blank
	backing.exclusive
	_more_than_guessed(backing, writer)
} else := "note" if {
	writer.path
	_may_be_disk(backing)
}

# A well-known class name alone does not make a case against an image that may only read.
_more_than_guessed(backing, _) if backing.driverAt

_more_than_guessed(_, writer) if writer.path

_may_be_disk(backing) if {
	backing.exclusive
	backing.driver.medium == "disk"
}

_may_be_disk(backing) if {
	backing.exclusive
	not backing.driver
}

_owner(volume) := sprintf("belongs to user %s", [volume.writer.chown.owner]) if {
	volume.writer.chown
} else := "belongs to root" if {
	volume.backing.driver
	volume.backing.blank
} else := "may belong to root"
