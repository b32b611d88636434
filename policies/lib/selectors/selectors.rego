# METADATA
# description: Evidence and wording for a selector that matches no pod. Each function takes the fact about the miss.
package lib.selectors

import data.lib.text

# METADATA
# scope: document
# description: Holds when the nearest pod's labels, name or place show that it was meant.
likely(miss) if miss.likeness in {"onWorkload", "typo"}

likely(miss) if {
	not miss.managed
	miss.likeness in {"otherNamespace", "otherKey", "missingLabel"}
	_tied(miss)
}

likely(miss) if {
	not miss.managed
	miss.namesake
	miss.beside
}

_tied(miss) if miss.sameFile

_tied(miss) if miss.namesake

# METADATA
# description: 'Writes labels as in "`app: web` and `tier: front`".'
written(labels) := text.list([sprintf("`%s: %s`", [key, value]) | some key, value in labels])

# METADATA
# description: A clause that says how the nearest pod differs.
reason(miss) := sprintf("no pod here has %s", [written(object.get(miss, "wanted", {}))]) if {
	not miss.nearest
} else := sprintf("%s has the labels, but in namespace %q", [miss.nearest.title, miss.nearest.namespace]) if {
	miss.likeness == "otherNamespace"
} else := sprintf("%s has %s on itself, and not on its pod template", [miss.nearest.title, _lacked(miss)]) if {
	miss.likeness == "onWorkload"
} else := sprintf("%s has %s in place of %s", [miss.nearest.title, written(_counterparts(miss)), _lacked(miss)]) if {
	count(_counterparts(miss)) > 0
} else := sprintf("%s lacks %s", [miss.nearest.title, _lacked(miss)])

_lacked(miss) := written({d.key: object.get(d, "value", "") | some d in miss.differences})

_counterparts(miss) := {d.podKey: d.podValue | some d in miss.differences}

# METADATA
# description: What to write.
help(miss) := "select labels that a pod template has" if {
	not miss.nearest
} else := "put both in one namespace, since a selector does not reach into another" if {
	miss.likeness == "otherNamespace"
} else := sprintf("set the selector to %s", [written(_counterparts(miss))]) if {
	miss.likeness != "onWorkload"
	count(_counterparts(miss)) == count(miss.differences)
} else := sprintf("add %s to the pod's labels, or select only labels that it has", [_lacked(miss)])

# METADATA
# description: The field of the first label that differs, below the path of the selector's labels.
field(miss, path) := array.concat(path, [miss.differences[0].key]) if miss.differences

else := path

# METADATA
# description: The nearest pod, as a list of related places.
related(miss) := [] if {
	not miss.nearest
} else := [{"at": miss.nearest.at, "field": "metadata.namespace", "label": "the pods are here"}] if {
	miss.likeness == "otherNamespace"
} else := [{
	"at": miss.labelsAt,
	"field": [d.podKey | some d in array.slice(miss.differences, 0, 1)],
	"label": sprintf("the nearest pod, %s", [miss.nearest.title]),
}]
