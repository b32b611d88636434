# METADATA
# title: A container mounts the container runtime's socket
# description: |
#   Whoever can talk to Docker, containerd, CRI-O or Podman can start a privileged container, and so is root on the
#   node. A read-only mount does not stop that.
#
#   Quiet on a socket that is shared through an emptyDir, and on a volume that nothing mounts.
# custom:
#   severity: warning
#   symptom: a compromised container is root on the node
#   help: use the Kubernetes API, or an image builder that needs no daemon
#   subject: container
#   needs: [mounts.volume.type = hostPath]
package security["runtime-socket-mounted"]

import data.lib.node

findings contains finding if {
	some mount in input.mounts
	node.has_runtime_socket(node.mounted_path(mount))
	finding := {
		"at": mount.at,
		"message": sprintf("%s controls the node's container runtime through %s", [
			input.title,
			mount.volume.spec.hostPath.path,
		]),
		"related": [{"at": mount.volume.at, "field": "hostPath.path", "label": "the path on the node"}],
	}
}
