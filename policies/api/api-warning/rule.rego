# METADATA
# title: The API server would accept the object with a warning
# description: |
#   kubectl would print this warning, and apply the object: a deprecated label or annotation, a repeated port, a
#   setting that has no effect.
#
#   It stays quiet where another rule reports the same thing: fractional byte quantities, repeated environment
#   variables, and volume types that are gone.
# custom:
#   severity: note
#   symptom: kubectl prints a warning
#   help: change the field as the warning says
package api["api-warning"]
