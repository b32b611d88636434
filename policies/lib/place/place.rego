# METADATA
# description: Where a finding points.
package lib.place

# METADATA
# description: The keys that point a finding at a piece of an invocation's script or command line.
of_source(invocation, source) := {"at": invocation.scriptsAt[source.file], "line": source.line} if source.file

else := {"at": invocation.argvAt[source.arg], "line": source.line}
