package manifest

import (
	"strings"

	"github.com/podlint/podlint/internal/finding"
)

func checkIdentity(root *node) error {
	if strings.Contains(root.textAt("metadata", "name"), "{{") {
		return root.fault("the name is a template", "")
	}
	return nil
}

// reportTemplate reports a file that does not parse because it is a template, and whether it is one.
func (r *reader) reportTemplate(isManifest bool) bool {
	start := max(strings.Index(r.source.text, "{{"), strings.Index(r.source.text, "{%"))
	if start >= 0 && isManifest {
		r.Unread = true
		r.Findings = append(r.Findings, finding.Draft{
			Rule: RuleTemplate, Message: "this is a template, so it was not checked",
			At: finding.Place{Source: r.source.locate(span{start, start + 2})},
		})
	}
	return start >= 0
}
