# METADATA
# title: An ignore hides nothing
# description: |
#   A `# podlint:ignore` comment, a `podlint/ignore` annotation or an `ignore` item of the configuration matches no
#   finding, or names no known rule. Left in place, it would hide the fault when that comes back.
#
#   Quiet when the rule that it names is turned off.
# custom:
#   severity: note
#   symptom: none yet
#   help: remove the ignore, or correct its rule or its place
package config["unused-ignore"]
