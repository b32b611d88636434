// Package triage turns drafts into the findings that a user sees: placed, without repeats, and in order.
package triage

import (
	"cmp"

	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/fix"
)

// Place gives a draft its lines and columns, and whatever it left to its rule.
func Place(draft finding.Draft, rule *finding.Rule, bundle string) finding.Finding {
	f := finding.Finding{
		Rule:     rule.ID,
		Group:    rule.Group,
		Severity: cmp.Or(draft.Severity, rule.Severity),
		Symptom:  cmp.Or(draft.Symptom, rule.Symptom),
		Message:  draft.Message,
		Help:     cmp.Or(draft.Help, rule.Help),
		Bundle:   bundle,
		Object:   draft.At.Source.Object(),
		Field:    draft.At.Field,
		Location: draft.At.Source.Locate(draft.At.Target),
		Fix:      fix.Plan(draft.Change),
		Label:    draft.At.Label,
	}
	for _, place := range draft.Related {
		related := finding.Related{Message: place.Label, Object: place.Source.Object(), Location: place.Source.Locate(place.Target)}
		f.Related = append(f.Related, related)
	}
	return f
}
