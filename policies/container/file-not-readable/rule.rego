# METADATA
# title: A mounted file's mode keeps the container's user from reading it
# description: |
#   The files of a Secret or ConfigMap belong to root whatever `runAsUser` says, so mode 0400 or 0600 shuts every other
#   user out. `defaultMode: 400` without its leading zero is decimal, and means 0620. An `fsGroup` cures it: the
#   kubelet then gives the files to that group and lets it read.
#
#   A warning, because the container may never open the file.
#
#   Quiet with an `fsGroup`, beside OpenShift objects, for root and for an unknown user, and on a mode that lets group 0
#   read, unless `runAsGroup` names another.
# custom:
#   severity: warning
#   symptom: permission denied
#   help: set an `fsGroup` on the pod, or a mode that others may read, such as 0444
#   subject: container
#   needs: [user.nonRoot | behaviour.runsSetup, mounts.volume.projected, not pod.spec.securityContext.fsGroup]
#   yields_to: [script-not-executable]
package container["file-not-readable"]

findings contains finding if {
	not input.pod.spec.securityContext.fsGroup
	not input.world.openShift
	some mount in input.mounts
	mount.volume.type in {"configMap", "secret"}
	source := mount.volume.spec[mount.volume.type]
	mode := object.get(source, "defaultMode", 420)
	bits.and(mode, _read_bits) == 0
	not _overridden(source)
	_opened_without_root(mount)

	finding := {
		"at": mount.volume.at,
		"field": [mount.volume.type, "defaultMode"],
		"message": sprintf("%s does not run as root, and only root can read the files at %s", [input.title, mount.path]),
		"label": sprintf("mode %04o", [mode]),
		"related": [{"at": input.user.at, "label": "the user comes from here"}],
	}
}

default _read_bits := 36

# Only the bit for others counts once the process is known not to be in group 0.
_read_bits := 4 if {
	not 0 in input.user.groups
	some context in {object.get(owner, "securityContext", {}) | some owner in [input.spec, input.pod.spec]}
	context.runAsGroup != 0
}

_overridden(source) if {
	some item in source.items
	item.mode
}

_opened_without_root(_) if input.user.nonRoot

# The entrypoint reads some files while it is still root; those on the command line are the server's to open.
_opened_without_root(mount) if {
	input.behaviour.uid != 0
	some word in input.command.argv
	contains(word, mount.path)
}
