# METADATA
# title: A container mounts one of the node's system directories
# description: |
#   The node's root, `/etc`, `/proc`, `/dev`, home directories and the state of the kubelet and the runtime hold
#   credentials, or other pods' data, so reading them is enough. Writing anywhere under the system's directories can
#   take the node over.
#
#   Quiet on a read-only mount of something harmless in them, such as `/etc/localtime` or `/lib/modules`, and on a
#   driver's own directory under the kubelet's. Sockets are left to `runtime-socket-mounted`.
# custom:
#   severity: warning
#   symptom: a compromised container reads the node's credentials, or changes its system
#   help: mount only the file or directory that is needed, with `readOnly`
#   subject: container
#   needs: [mounts.volume.type = hostPath]
package security["host-path-sensitive"]

import data.lib.node
import data.lib.paths

# Reading these, or a directory above them, gives credentials away.
_private := [
	"/dev/mem", "/etc/kubernetes/pki", "/etc/shadow", "/etc/ssh", "/home", "/proc", "/root",
	"/var/lib/containerd", "/var/lib/docker", "/var/lib/etcd", "/var/lib/kubelet/pki", "/var/lib/kubelet/pods",
]

_system := ["/bin", "/boot", "/etc", "/lib", "/lib64", "/proc", "/root", "/sbin", "/sys", "/usr"]

findings contains finding if {
	some mount in input.mounts
	path := node.mounted_path(mount)
	not node.has_runtime_socket(path)
	finding := {
		"at": mount.at,
		"message": sprintf("%s can %s the node's %s", [input.title, _access(mount, path), path]),
		"related": [{"at": mount.volume.at, "field": "hostPath.path", "label": "the path on the node"}],
	}
}

_access(mount, path) := "write to" if {
	not mount.readOnly
	_vital(path)
} else := "read" if {
	_holds_private(path)
}

_vital(path) if _holds_private(path)

_vital(path) if {
	some directory in _system
	paths.within(path, directory)
}

_holds_private(path) if {
	some private in _private
	paths.within(private, path)
}
