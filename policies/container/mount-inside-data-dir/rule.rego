# METADATA
# title: A volume is mounted inside a data directory that must start empty
# description: |
#   MySQL and PostgreSQL refuse to create a database in a directory that has anything in it. A mount below that
#   directory puts an entry there before the server starts, whatever the volume holds.
#
#   A warning where the directory's own volume may hold a database already.
#
#   Quiet when the data directory was moved, for entries that the server ignores, and when an init container fills
#   the directory.
# custom:
#   severity: error
#   symptom: CrashLoopBackOff
#   help: mount the data volume on the data directory itself, and everything else outside it
#   subject: container
#   needs: [behaviour.emptyData, dataStore.inner]
package container["mount-inside-data-dir"]

import data.lib.profile

findings contains object.union(finding, profile.symptom(input.behaviour.emptyData)) if {
	not input.dataStore.filled
	directory := input.behaviour.dataDir
	some mount in input.dataStore.inner
	entry := split(trim_prefix(mount.path, directory), "/")[1]
	not profile.tolerated(input, entry)

	finding := {
		"at": mount.at,
		"field": "mountPath",
		"message": sprintf("%s mounts a volume inside %s, which must be empty on the first start", [input.title, directory]),
		"label": sprintf("puts %q in the data directory", [entry]),
		"severity": _severity,
		"help": sprintf(
			"mount the data volume at %s itself, and anything else outside it; seed files go in /docker-entrypoint-initdb.d",
			[directory],
		),
	}
}

_severity := "warning" if input.dataStore.persistent

else := profile.severity(input.behaviour.emptyData)
