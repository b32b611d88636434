# METADATA
# title: No container mounts a volume
# description: |
#   Either its mount was forgotten, or the volume is left over.
#
#   Quiet when a mount names no volume at all, which is reported as the cause, and when the pod has labels or
#   annotations that may inject a container. Claims are left to `claim-not-mounted`.
# custom:
#   severity: warning
#   symptom: files are missing from the container
#   help: add a volumeMount, or remove the volume
#   subject: pod
#   needs: [spec.volumes]
package hygiene["volume-unused"]

findings contains finding if {
	not _has_stray_mount
	not _injected
	some volume in input.volumes
	not volume.type in {"claimTemplate", "persistentVolumeClaim"}
	not volume.name in _used
	finding := {
		"at": volume.at,
		"field": "name",
		"message": sprintf("no container of %s mounts its volume %q", [input.owner.title, volume.name]),
	}
}

_used contains use.name if {
	some container in input.containers
	some field in ["volumeMounts", "volumeDevices"]
	some use in container.spec[field]
}

_used contains variable.valueFrom.fileKeyRef.volumeName if {
	some container in input.containers
	some variable in container.spec.env
}

_has_stray_mount if {
	some container in input.containers
	some mount in container.mounts
	not mount.volume
}

_injected if {
	some key, value in object.union(object.get(input, "labels", {}), object.get(input, "annotations", {}))
	regex.match(`inject|userVolumeMount|volume-mounts`, key)
	not value in {"false", "disabled"}
}
