# METADATA
# title: No node takes the pod
# description: |
#   Where the files hold Node objects, each pod is tried against their labels, taints, cordons and allocatable
#   resources. Without them, one taint is still known: most clusters keep pods off the control plane with
#   `node-role.kubernetes.io/control-plane`, which replaced `node-role.kubernetes.io/master`.
#
#   A warning when the pod aims at a Node that refuses it, when the Nodes seem to be the whole cluster, and when a pod
#   for the control plane tolerates only the former taint. An error with `--closed-world`. Otherwise a note, since a
#   Node manifest often only adds to one node of many.
#
#   Quiet on labels that the kubelet adds, on another scheduler, on a RuntimeClass, which may add tolerations, and on
#   a DaemonSet that aims at no Node here.
# custom:
#   severity: warning
#   symptom: "Pending: 0/N nodes are available"
#   help: change the pod's demands, or the node
#   subject: pod
#   needs: [scheduling.homeless | scheduling.unwelcome]
package scheduling["no-node-fits"]

import data.lib.text

findings contains finding if {
	homeless := input.scheduling.homeless
	not _idle_by_design(homeless)
	finding := {
		"at": homeless.at,
		"severity": _severity(homeless),
		"message": sprintf(
			"%s fits none of the %s here: %s %s",
			[input.owner.title, text.counted(homeless.nodes, "Node"), homeless.node.title, _reason(homeless)],
		),
		"help": _helps[homeless.cause],
		"related": [{"at": homeless.nodeAt, "label": "the nearest Node"}],
	}
}

findings contains finding if {
	unwelcome := input.scheduling.unwelcome
	finding := {
		"at": unwelcome.at,
		"severity": _unwelcome_severity(unwelcome),
		"symptom": "Pending: node(s) had untolerated taint",
		"message": sprintf("%s must run on the control plane, and does not tolerate its usual taint", [input.owner.title]),
		"help": "tolerate `node-role.kubernetes.io/control-plane` with `operator: Exists`",
		"related": [{"at": at, "label": "the taint until Kubernetes 1.25"} | at := unwelcome.formerAt],
	}
}

_idle_by_design(homeless) if {
	input.owner.kind == "DaemonSet"
	homeless.cause == "labels"
	not homeless.aimed
}

_severity(_) := "error" if input.world.closed

_severity(homeless) := _open_severity(homeless) if not input.world.closed

_open_severity(homeless) := "warning" if {
	homeless.whole
} else := "warning" if {
	homeless.aimed
	homeless.cause != "labels"
} else := "note"

_unwelcome_severity(unwelcome) := "warning" if unwelcome.formerAt

else := "note"

_reason(homeless) := "has another name or other labels" if homeless.cause == "labels"

_reason(homeless) := "is cordoned" if homeless.cause == "cordon"

_reason(homeless) := sprintf("has the taint %s", [homeless.detail]) if homeless.cause == "taint"

_reason(homeless) := reason if {
	homeless.cause == "size"
	reason := sprintf("has %s of %s, and the pod requests %s", [homeless.offered, homeless.detail, homeless.wanted])
}

_helps := {
	"labels": "select labels that a node has",
	"cordon": "uncordon the node",
	"taint": "add a toleration with the taint's key, value and effect",
	"size": "request less, or add a larger node",
}
