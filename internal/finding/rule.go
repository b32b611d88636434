package finding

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
