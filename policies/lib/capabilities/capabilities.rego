# METADATA
# description: The Linux capabilities of a container.
package lib.capabilities

# METADATA
# description: Holds when a container's spec leaves its root user the capability, named without CAP_.
# scope: document
granted(spec, _) if spec.securityContext.privileged == true

granted(spec, name) if added(spec, name)

granted(spec, name) if {
	name in _defaults
	not _listed(spec, "drop", name)
}

# METADATA
# description: Holds when a container's spec adds the capability.
added(spec, name) if _listed(spec, "add", name)

_listed(spec, list, name) if {
	some item in spec.securityContext.capabilities[list]
	trim_prefix(upper(item), "CAP_") in {name, "ALL"}
}

# What containerd grants unless it is told otherwise.
_defaults := {
	"AUDIT_WRITE", "CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "KILL", "MKNOD",
	"NET_BIND_SERVICE", "NET_RAW", "SETFCAP", "SETGID", "SETPCAP", "SETUID", "SYS_CHROOT",
}
