# METADATA
# title: A quantity is written in the wrong unit
# description: |
#   `512m` of memory is half a byte, and `512` is 512 bytes: no process starts in that.
#
#   Quiet on zero, which means no limit.
# custom:
#   severity: error
#   symptom: CreateContainerError or OOMKilled
#   help: write memory in Mi or Gi
#   subject: container
#   needs: [spec.resources.limits.memory]
package scheduling["quantity-wrong-unit"]

findings contains finding if {
	limit := input.spec.resources.limits.memory
	endswith(limit, "m")
	units.parse(limit) < 1000

	meant := sprintf("%sMi", [trim_suffix(limit, "m")])
	finding := {
		"field": "resources.limits.memory",
		"message": sprintf("%s is limited to %s of memory, and m means thousandths of a byte", [input.title, limit]),
		"label": "less than a kilobyte",
		"help": sprintf("write `%s`", [meant]),
		"fix": {"set": meant},
	}
}
