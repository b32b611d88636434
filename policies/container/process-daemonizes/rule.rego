# METADATA
# title: The container's process goes to the background
# description: |
#   A daemon such as `nginx`, `sshd` or `service x start` forks and lets its first process exit, and a script that ends
#   in `&` does the same. The container ends with that process, and the daemon is killed with it.
#
#   A warning where the configuration inside an unknown image could keep the daemon in the foreground, or where an
#   unknown program runs before it.
#
#   Quiet when a foreground command or `wait` follows, when a mounted configuration file says to stay in the foreground
#   or cannot be read, and in containers that are meant to finish.
# custom:
#   severity: error
#   symptom: Completed, then CrashLoopBackOff, with exit code 0
#   help: run the server in the foreground
#   subject: container
#   needs: [restarts, command.end.kind = forks]
#   yields_to: [command-not-split, shell-needed, shell-syntax, executable-missing, script-not-executable]
package container["process-daemonizes"]

import data.lib.steps

findings contains steps.finding(end, object.union(finding, fix)) if {
	input.restarts
	end.kind == "forks"

	finding := {
		"severity": severity,
		"message": sprintf("%s %s, so the container ends at once", [input.title, cause]),
		"label": "goes to the background",
		"help": help,
	}
}

end := input.command.end

severity := "warning" if {
	end.configurable
	not input.image.family
} else := steps.severity(end)

cause := "starts its last program with `&` and does not wait for it" if end.cause == "ampersand"

else := sprintf("runs `%s`, which forks to the background", [end.text])

help := "remove the `&`, or end the script with `wait`" if end.cause == "ampersand"

else := sprintf("add `%s`", [concat(" ", [quoted(word) | some word in end.foreground])]) if end.foreground

else := end.advice

quoted(word) := sprintf("'%s'", [word]) if contains(word, " ")

else := word

default fix := {}

# Only where the daemon is the command itself, and does not have the flag already.
fix := {"fix": {"at": input.at, "field": last_list, "append": end.foreground}} if {
	end.whole
	not end.foreground[0] in input.command.argv
	every call in input.command.run.calls {
		not call.inShell
	}
}

last_list := "args" if input.spec.args

else := "command"
