# METADATA
# title: An object is defined twice, differently
# description: |
#   Of two definitions with one kind, namespace and name, the one that is applied last replaces the other. Usually a
#   copy was never renamed.
#
#   A warning within one file, and between two files of a folder when one is named for another workload that has no
#   such object. Otherwise a note, since the files of a folder may be alternatives.
#
#   Quiet on equal definitions, on separate folders, and on Helm and Argo CD hooks, which replace each other by
#   design.
# custom:
#   severity: warning
#   symptom: one definition silently replaces the other
#   help: rename one of the two, or merge them
#   subject: object
#   needs: [duplicate]
package reference["duplicate-object"]

findings contains finding if {
	duplicate := input.duplicate
	not input.annotations["helm.sh/hook"]
	not input.annotations["argocd.argoproj.io/hook"]

	finding := {
		"field": "metadata.name",
		"severity": _severity(duplicate),
		"message": sprintf("%s is defined twice, differently, %s", [input.title, _where(duplicate)]),
		"label": "this name is taken",
		"related": [{"at": duplicate.other.at, "field": "metadata.name", "label": "the other definition"}],
	}
}

default _severity(_) := "note"

_severity(duplicate) := "warning" if duplicate.sameFile

_severity(duplicate) := "warning" if duplicate.fileNamedFor

_where(duplicate) := "in one file" if {
	duplicate.sameFile
} else := sprintf("once in a file that is named for %s", [duplicate.fileNamedFor.title]) if {
	duplicate.fileNamedFor
} else := "in one folder"
