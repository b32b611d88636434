# METADATA
# title: The container lacks a privilege that its command needs
# description: |
#   An entrypoint that starts as root and switches user needs capabilities that `drop: [ALL]` takes away. A script needs
#   root to install packages, edit `/etc` or give a file away, a capability to change the network or to mount, and a privileged
#   container to set a kernel parameter. A user other than root holds no capability, even one that is added.
#
#   A warning where the script carries on after the failure, and where it depends on who owns a volume or on the
#   container runtime, as a port below 1024 does.
#
#   Quiet on a failure that the script expects (`|| true`), on a command run through `sudo`, and where the user is unknown.
# custom:
#   severity: error
#   symptom: CrashLoopBackOff, with "Operation not permitted" or "Permission denied"
#   help: grant the privilege in the container's `securityContext`
#   subject: container
#   needs:
#     - >-
#       privileges | targets.action = chown | targets.action = chmod |
#       spec.securityContext.capabilities.drop | user.nonRoot
#     - privileges | targets | behaviour.capabilities | behaviour.listens
package container["capability-needed"]

import data.lib.paths
import data.lib.steps
import data.lib.text

findings contains finding if {
	lacking := [capability | some capability in input.behaviour.capabilities; not granted(capability.name)]
	names := [capability.name | some capability in lacking]

	finding := {
		"field": "securityContext.capabilities.drop",
		"severity": entrypoint_severity(lacking),
		"message": sprintf("%s drops %s, and its image must %s", [input.title, text.list(names), lacking[0].reason]),
		"help": sprintf("add `%s` under `capabilities.add`, or run as the image's own user with `runAsUser`", [
			concat(", ", names),
		]),
	}
}

findings contains steps.finding(step, finding) if {
	step := [step | some step in input.privileges; step.onFailure != "handled"; obstacle(step.privilege)][0]
	[reason, help] := obstacle(step.privilege)

	finding := {
		"severity": steps.severity(step),
		"message": sprintf("%s %s, %s%s", [steps.runner(step, input), deed(step), reason, steps.outcome(step)]),
		"label": "not permitted",
		"help": help,
		"related": user_place,
	}
}

findings contains steps.finding(target, finding) if {
	target := [target |
		some target in input.targets
		target.onFailure != "handled"
		not target.otherUser
		refusal(target)
	][0]
	[severity, reason, help] := refusal(target)

	finding := {
		"severity": severity,
		"message": sprintf("%s %s %s, %s%s", [
			steps.runner(target, input), verbs[target.action], target.path, reason, steps.outcome(target),
		]),
		"label": "not permitted",
		"help": help,
		"related": user_place,
	}
}

findings contains finding if {
	input.user.nonRoot
	not input.user.fromImage
	not "NET_BIND_SERVICE" in added
	not "net.ipv4.ip_unprivileged_port_start" in {sysctl.name | some sysctl in input.pod.spec.securityContext.sysctls}
	port := min([listener.port | some listener in input.behaviour.listens; not listener.optional])
	port < 1024

	finding := {
		"at": input.user.at,
		"severity": low_port_severity,
		"message": sprintf("%s listens on port %d as a user other than root, which %s", [input.title, port, low_port_fate]),
		"help": "move the server to a port above 1023",
	}
}

low_port_severity := "warning" if input.pod.spec.hostNetwork

else := "note"

low_port_fate := "the host's network does not allow" if input.pod.spec.hostNetwork

else := "CRI-O and containerd before 2.0 do not allow"

entrypoint_severity(lacking) := "error" if {
	some capability in lacking
	not capability.survivable
	not capability.unverified
} else := "warning"

deed(step) := sprintf("runs `%s`", [step.program]) if step.program

else := sprintf("writes %s", [step.text])

user_place := [{"at": input.user.at, "label": "it does not run as root"} | input.user.nonRoot]

verbs := {"chown": "changes the owner of", "chmod": "changes the mode of", "write": "writes", "create": "makes"}

run_as_root := "set `runAsUser: 0` on this container"

# Why a privilege is not held, and the remedy.
obstacle(privilege) := ["which needs a privileged container", privileged_help] if {
	privilege == "privileged"
	not context.privileged
	not context.procMount == "Unmasked"
} else := ["which needs root", run_as_root] if {
	input.user.nonRoot
	not may_have_file_capabilities(privilege)
} else := ["which changes a root file system that is read-only", "build the change into the image"] if {
	privilege == "root"
	context.readOnlyRootFilesystem
	not input.mounts
} else := [sprintf("which needs the capability %s", [privilege]), sprintf("add `%s` under `capabilities.add`", [privilege])] if {
	not privilege in {"root", "privileged"}
	not granted(privilege)
}

privileged_help := "set `privileged: true` on this container, or set a namespaced parameter in the pod's `sysctls`"

# An image of the user's own may mark a program with setcap.
may_have_file_capabilities(privilege) if {
	not input.image.family
	privilege in {"NET_ADMIN", "NET_RAW"}
}

# Why a chown or chmod fails: its severity, the reason and the remedy.
refusal(target) := [steps.severity(target), "and only root can give a file away", hand_over] if {
	input.user.nonRoot
	target.action == "chown"
	not target.within
	to_number(split(target.owner, ":")[0]) != input.user.uid
} else := ["warning", "which belongs to root when the volume is new, and it does not run as root", hand_over] if {
	input.user.nonRoot
	target.action in {"chown", "chmod"}
	target.path == target.mount.path
	not target.within
	not target.mount.readOnly
	not root_goes_first
} else := [steps.severity(target), "which needs the capability CHOWN", "add `CHOWN` under `capabilities.add`"] if {
	input.user.root
	target.action == "chown"
	not regex.match(`^(0|root)?(:(0|root))?$`, target.owner)
	not granted("CHOWN")
} else := [steps.severity(target), "which only root may do", "work in a volume, or set `runAsUser: 0`"] if {
	input.user.nonRoot
	not target.mount
	belongs_to_root(target)
}

belongs_to_root(target) if {
	target.action == "write"
	target.path in {"/etc/hosts", "/etc/resolv.conf"}
}

# An image with no server of its own has no directory for other users but the temporary ones.
belongs_to_root(target) if {
	input.image.family
	not input.behaviour.programs
	not context.readOnlyRootFilesystem
	not target.sibling
	not target.near
	not holds_mount(target)
	not target.path in {"/tmp", "/home", "/opt", "/srv", "/mnt", "/run", "/var", "/etc", "/go"}
	not target.path == object.get(input.spec, "workingDir", "")
	regex.match(root_only[target.action], target.path)
}

holds_mount(target) if {
	some mount in input.mounts
	paths.below(mount.path, target.path)
}

root_only := {"write": `^/(etc|usr/(local/)?bin)/|^/[^/]+\.\w+$`, "create": `^/[^/]+$`}

hand_over := "set `runAsUser: 0` on this container, or remove the command and set `fsGroup` on the pod"

root_goes_first if {
	some other in input.pod.spec.initContainers
	other.name != input.name
	other.securityContext.runAsUser == 0
}

context := object.get(input.spec, "securityContext", {})

added := {normal(name) | some name in context.capabilities.add}

dropped := {normal(name) | some name in context.capabilities.drop}

normal(name) := trim_prefix(upper(name), "CAP_")

# The capabilities that containerd grants by default.
defaults := {
	"AUDIT_WRITE", "CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "KILL", "MKNOD",
	"NET_BIND_SERVICE", "NET_RAW", "SETFCAP", "SETGID", "SETPCAP", "SETUID", "SYS_CHROOT",
}

granted(_) if context.privileged

granted(name) if count({name, "ALL"} & added) > 0

granted(name) if {
	name in defaults
	count({name, "ALL"} & dropped) == 0
}
