# METADATA
# title: A raw block volume is mounted, or a file system is used as a device
# description: |
#   A claim with `volumeMode: Block` has no file system, and goes in `volumeDevices`. Any other claim goes in
#   `volumeMounts`. The API server does not compare the two, and the kubelet then refuses to set up the volume.
#
#   A warning when the pod may mean another claim of that name.
# custom:
#   severity: error
#   symptom: "ContainerCreating: volume has volumeMode Block, but is specified in volumeMounts"
#   help: use volumeDevices for volumeMode Block, and volumeMounts for Filesystem
#   subject: pod
#   needs: [volumes.backing.claim.spec.volumeMode = Block | containers.spec.volumeDevices]
package storage["volume-mode-mismatch"]

findings contains finding if {
	some container in input.containers
	some mount in container.mounts
	backing := mount.volume.backing
	backing.claim.spec.volumeMode == "Block"
	finding := {
		"at": mount.at,
		"field": "name",
		"severity": _severity(backing),
		"message": sprintf("%s mounts %s, which is a raw block device", [container.title, backing.claim.title]),
		"related": [{"at": backing.claim.at, "field": "spec.volumeMode", "label": "no file system"}],
		"help": "set the claim's `volumeMode: Filesystem`, or list it under volumeDevices",
	}
}

findings contains finding if {
	some container in input.containers
	some i, device in container.spec.volumeDevices
	some volume in input.volumes
	volume.name == device.name
	claim := volume.backing.claim
	object.get(claim.spec, "volumeMode", "Filesystem") == "Filesystem"
	finding := {
		"at": container.at,
		"field": sprintf("volumeDevices[%d].name", [i]),
		"severity": _severity(volume.backing),
		"symptom": "ContainerCreating: volume has volumeMode Filesystem, but is specified in volumeDevices",
		"message": sprintf("%s takes %s as a device, and it is a file system", [container.title, claim.title]),
		"related": [{"at": claim.at, "field": "spec.volumeMode", "label": "Filesystem, which is the default"}],
		"help": "set the claim's `volumeMode: Block`, or list it under volumeMounts",
	}
}

_severity(backing) := "error" if backing.certain

else := "warning"
