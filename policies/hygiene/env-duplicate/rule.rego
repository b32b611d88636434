# METADATA
# title: A container sets one variable twice
# description: |
#   The last value wins. Patches match the items of `env` by name, so removing one may remove both, and server-side
#   apply may refuse the list.
#
#   Quiet when the later value builds on the earlier with `$(NAME)`, and when `env` overrides `envFrom`.
# custom:
#   severity: warning
#   symptom: a setting has no effect
#   help: remove one of the two
#   subject: container
#   needs: [spec.env]
package hygiene["env-duplicate"]

findings contains finding if {
	names := [variable.name | some variable in input.spec.env]
	count({name | some name in names}) < count(names)

	some i, variable in input.spec.env
	not contains(object.get(variable, "value", ""), sprintf("$(%s)", [variable.name]))
	earlier := max([j | some j, name in array.slice(names, 0, i); name == variable.name])
	finding := {
		"field": ["env", i, "name"],
		"message": sprintf("%s sets %s twice", [input.title, variable.name]),
		"label": "this one wins",
		"related": [{"field": ["env", earlier, "name"], "label": "has no effect"}],
	}
}
