# METADATA
# title: A hostPath cannot be what its type or its use says
# description: |
#   The kubelet checks a hostPath against its `type`, and the pod does not start if they differ. This reports a socket
#   or a well-known file or directory with a type of another kind, a file that is used as a directory, and a path that
#   is not absolute: nothing expands `~`, and no path is relative to the manifest.
#
#   An error where a file is used as a directory. A warning otherwise, since only the node shows what a path is.
# custom:
#   severity: warning
#   symptom: "ContainerCreating: hostPath type check failed"
#   help: set the type that the path has on the node
#   subject: [PersistentVolume, pod]
#   needs: [volumeSource.type = hostPath | volumes.type = hostPath]
package storage["host-path-invalid"]

import data.lib.paths

findings contains finding if {
	some source in _sources
	actual := _type_of(source.path)
	trim_suffix(source.pathType, "OrCreate") != actual

	message := sprintf(
		"the hostPath %s of %s has type %s, and is a %s",
		[source.path, _title, source.pathType, lower(actual)],
	)
	finding := {
		"at": source.at,
		"field": "type",
		"message": message,
		"help": sprintf("set `type: %s`", [actual]),
	}
}

findings contains finding if {
	some source in _sources
	not regex.match(`^([/\\%]|[A-Za-z]:)`, source.path)
	not regex.match(`^[A-Z_<@]`, source.path)
	finding := {
		"at": source.at,
		"field": "path",
		"symptom": "CreateContainerError, or an empty directory",
		"message": sprintf("the hostPath %s of %s is not an absolute path", [source.path, _title]),
		"help": "write the full path that it has on the node",
	}
}

findings contains finding if {
	some container in input.containers
	some mount in container.mounts
	source := mount.volume.backing.volumeSource
	source.pathType in {"File", "FileOrCreate", "Socket"}
	use := _use_as_directory(container, mount)
	finding := {
		"at": source.at,
		"field": "type",
		"severity": "error",
		"symptom": "CreateContainerConfigError or RunContainerError: not a directory",
		"message": sprintf("%s %s, and the hostPath has type %s", [container.title, use, source.pathType]),
		"related": [{"at": mount.at, "label": "used as a directory"}],
		"help": "point the hostPath at a directory, with `type: DirectoryOrCreate`, or mount the file itself with no subPath",
	}
}

_title := object.get(input, "owner", input).title

_sources contains input.volumeSource if input.volumeSource.type == "hostPath"

_sources contains volume.backing.volumeSource if {
	some volume in input.volumes
	volume.type == "hostPath"
	volume.mounted
}

# A DirectoryOrCreate that ends in .sock is sometimes the folder of a socket, so only well-known sockets count.
_type_of(path) := "Socket" if paths.base(path) in {"docker.sock", "containerd.sock", "crio.sock", "kubelet.sock"}

_type_of(path) := "File" if path in {
	"/etc/hostname", "/etc/hosts", "/etc/localtime", "/etc/machine-id", "/etc/os-release",
	"/etc/passwd", "/etc/group", "/etc/resolv.conf", "/run/xtables.lock",
}

_type_of(path) := "Directory" if path in {
	"/", "/dev", "/etc", "/lib/modules", "/proc", "/run", "/sys", "/tmp", "/var/lib/docker",
	"/var/lib/docker/containers", "/var/lib/kubelet", "/var/log", "/var/log/containers", "/var/log/pods", "/var/run",
}

_use_as_directory(container, mount) := sprintf("mounts the subPath %s", [mount.subPath]) if {
	mount.subPath != "."
} else := sprintf("keeps its data in %s", [container.dataStore.dir]) if {
	container.dataStore.mount.path == mount.path
}
