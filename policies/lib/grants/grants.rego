# METADATA
# description: What a rule of a Role or ClusterRole allows.
package lib.grants

# METADATA
# description: |
#   Those of the verbs that the rule allows on a resource which it names.
#   A wildcard for the resource does not count: that is a finding of its own.
verbs_on(rule, group, resource, verbs) := {verb |
	resource in rule.resources
	_lists(rule.apiGroups, group)
	some verb in verbs
	_lists(rule.verbs, verb)
}

_lists(values, value) if value in values

_lists(values, _) if "*" in values
