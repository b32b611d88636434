# METADATA
# title: A container can change its own image
# description: |
#   An intruder who can write the root file system can replace programs and install tools.
#
#   Quiet on Windows pods, which do not have the setting.
# custom:
#   severity: warning
#   symptom: a compromised container is modified
#   help: "set `securityContext.readOnlyRootFilesystem: true`, and mount an emptyDir where it must write"
#   subject: container
#   needs: [not spec.securityContext.readOnlyRootFilesystem = true]
package security["root-filesystem-writable"]

findings contains finding if {
	not input.spec.securityContext.readOnlyRootFilesystem
	not _windows
	finding := {
		"field": "securityContext.readOnlyRootFilesystem",
		"message": sprintf("%s can write to its root file system", [input.title]),
	}
}

_windows if input.pod.spec.os.name == "windows"

_windows if input.pod.spec.nodeSelector["kubernetes.io/os"] == "windows"
