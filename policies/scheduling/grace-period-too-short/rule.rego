# METADATA
# title: A preStop hook sleeps through the grace period
# description: |
#   `terminationGracePeriodSeconds`, 30 by default, covers the hook and the shutdown together. When the hook uses it
#   all, the process gets two seconds between SIGTERM and SIGKILL.
#
#   A warning when the hook sleeps longer than the grace period, and a note when it sleeps exactly as long.
#
#   Quiet on a hook that waits without end, which is meant to be cut short.
# custom:
#   severity: warning
#   symptom: FailedPreStopHook, exit code 137 on each rollout
#   help: raise terminationGracePeriodSeconds
#   subject: container
#   needs: [execs.use = preStop]
package scheduling["grace-period-too-short"]

findings contains finding if {
	some hook in input.execs
	hook.use == "preStop"
	hook.end.kind in {"exits", "later"}
	grace := object.get(input.pod.spec, "terminationGracePeriodSeconds", 30)
	hook.end.seconds >= grace
	hook.end.seconds > 1

	finding := {
		"at": hook.at,
		"severity": _severity(hook.end.seconds, grace),
		"message": sprintf(
			"the preStop hook of %s sleeps %d seconds, and the pod is killed after %d",
			[input.title, hook.end.seconds, grace],
		),
		"help": sprintf("set `terminationGracePeriodSeconds` to %d or more, or sleep less", [hook.end.seconds + 10]),
	}
}

_severity(sleep, grace) := "warning" if sleep > grace

else := "note"
