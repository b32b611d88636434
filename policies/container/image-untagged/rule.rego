# METADATA
# title: An image has no tag, or the tag latest
# description: |
#   The next pull may bring another major version, with no change in the manifest.
#
#   A note, but a warning for a database on persistent storage: a new major version refuses the old one's files, or
#   upgrades them past return.
#
#   Quiet with a digest, and on placeholders.
# custom:
#   severity: note
#   symptom: a pod that breaks when it is next scheduled
#   help: name a version
#   subject: container
#   needs: [image.repository, not image.digest, not image.tag | image.tag = latest]
package container["image-untagged"]

findings contains object.union(finding, _stakes) if {
	input.image.repository
	not input.image.digest
	object.get(input.image, "tag", "latest") == "latest"

	finding := {
		"field": "image",
		"message": sprintf("%s runs whichever version of %s is the latest", [input.title, input.image.repository]),
	}
}

default _stakes := {}

_stakes := {"severity": "warning", "symptom": "CrashLoopBackOff on the data of an older major version"} if {
	input.image.database
	input.dataStore.persistent
}
