# METADATA
# description: Findings about a step, which is a piece of a container's command, probe or hook.
package lib.steps

# METADATA
# description: Completes a finding with the step's place and, for a probe or hook, its symptom.
finding(step, details) := object.union_n([place(step), _symptom(step.use), details])

# METADATA
# description: The keys that point a finding at a step.
place(step) := {"at": step.at, "line": object.get(step, "line", 0), "text": object.get(step, "text", "")}

# METADATA
# description: Names what runs the step, as in `the liveness probe of container "web" of Pod "shop"`.
runner(step, container) := sprintf("the %s of %s", [name, container.title]) if {
	name := _names[step.use]
} else := container.title

# METADATA
# description: An error where a step's failure is certain to matter, and otherwise a warning.
severity(step) := "warning" if {
	_doubtful(step)
} else := "error"

# METADATA
# description: Says what a step's failure leads to, to end a message with.
outcome(step) := ", so the loop around it never ends" if {
	step.onFailure == "hangs"
} else := "; the script carries on without it" if {
	step.onFailure in {"ignored", "tested"}
} else := ""

# METADATA
# description: Holds for a known image that has tools and no server of its own, such as busybox.
has_base_image(container) if {
	container.image.family
	not container.behaviour.programs
}

_doubtful(step) if step.unsure

_doubtful(step) if step.assumed

_doubtful(step) if step.guessed

_doubtful(step) if step.unverified

_doubtful(step) if step.conditional

_doubtful(step) if step.onFailure in {"ignored", "tested"}

_doubtful(step) if step.use == "preStop"

_symptom(use) := {"symptom": _symptoms[use]} if {
	use in object.keys(_symptoms)
} else := {}

_names := {
	"livenessProbe": "liveness probe",
	"readinessProbe": "readiness probe",
	"startupProbe": "startup probe",
	"postStart": "postStart hook",
	"preStop": "preStop hook",
}

_symptoms := {
	"livenessProbe": "Liveness probe failed, then CrashLoopBackOff",
	"readinessProbe": "Readiness probe failed, and the pod is never Ready",
	"startupProbe": "Startup probe failed, then CrashLoopBackOff",
	"postStart": "FailedPostStartHook, then CrashLoopBackOff",
	"preStop": "FailedPreStopHook",
}
