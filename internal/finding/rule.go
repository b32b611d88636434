package finding

import "slices"

// Rule describes one kind of finding to the reader.
type Rule struct {
	ID    string
	Group string
	// Title is one line.
	Title string
	// Description is Markdown: the mechanism, and when the rule stays quiet.
	Description string
	// Severity is the usual one; the evidence may move a single finding.
	Severity Severity
	// Symptom is what the user would see in the cluster.
	Symptom string
	Help    string
	// OptIn rules run only when enabled.
	OptIn bool
}

// Names returns what users may call the rule by, from the widest to its own id.
func (r *Rule) Names() []string { return []string{"all", r.Group, r.ID} }

// Switched reports whether the rule is on after lists of names have turned rules on and off.
// An id wins over a group, a group over "all", and off over on.
func (r *Rule) Switched(on bool, enable, disable []string) bool {
	for _, name := range r.Names() {
		on = (on || slices.Contains(enable, name)) && !slices.Contains(disable, name)
	}
	return on
}
