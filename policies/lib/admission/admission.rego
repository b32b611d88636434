# METADATA
# description: What the rules about a namespace's quotas, ranges and levels share.
package lib.admission

# METADATA
# description: An error where the governing object surely applies, and otherwise a warning.
severity(governing) := "error" if governing.certain

else := "warning"
