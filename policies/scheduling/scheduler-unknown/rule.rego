# METADATA
# title: A pod asks for the default scheduler by another name
# description: |
#   A scheduler takes only the pods that name it, and the built-in one is `default-scheduler`. A pod that names a
#   scheduler which does not run stays Pending, with no event to say why.
#
#   Quiet on any name but `default`, `kube-scheduler` and `scheduler`, since clusters do run others.
# custom:
#   severity: warning
#   symptom: Pending, with no events
#   help: write `default-scheduler`, or leave the field out
#   subject: pod
#   needs: [spec.schedulerName = default | spec.schedulerName = kube-scheduler | spec.schedulerName = scheduler]
package scheduling["scheduler-unknown"]

findings contains finding if {
	name := input.spec.schedulerName
	name in {"default", "kube-scheduler", "scheduler"}

	finding := {
		"field": "schedulerName",
		"message": sprintf("%s waits for a scheduler named %q, which is not the built-in one", [input.owner.title, name]),
	}
}
