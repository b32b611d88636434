package triage

import (
	"cmp"
	"slices"

	"github.com/podlint/podlint/internal/finding"
)

// Sort puts findings in the order of the files, the same on every run.
func Sort(findings []finding.Finding) {
	slices.SortStableFunc(findings, func(a, b finding.Finding) int {
		return cmp.Or(
			cmp.Compare(a.Location.File, b.Location.File),
			cmp.Compare(a.Location.Line, b.Location.Line),
			cmp.Compare(a.Location.Column, b.Location.Column),
			cmp.Compare(b.Severity, a.Severity),
			cmp.Compare(a.Rule, b.Rule),
			cmp.Compare(a.Bundle, b.Bundle),
			cmp.Compare(a.Message, b.Message),
		)
	})
}

// spot is where a finding points.
type spot struct {
	file         string
	line, column int
}

func spotOf(f *finding.Finding) spot {
	return spot{f.Location.File, f.Location.Line, f.Location.Column}
}

// WithoutRepeats keeps one of the sorted findings that say the same thing: a rule's
// findings at one spot from the first bundle that has any, each message once, and
// nothing more about a field that the API server refuses.
func WithoutRepeats(sorted []finding.Finding) []finding.Finding {
	var kept []finding.Finding
	for start, end := 0, 0; start < len(sorted); start = end {
		for end < len(sorted) && spotOf(&sorted[end]) == spotOf(&sorted[start]) {
			end++
		}
		kept = append(kept, distinct(sorted[start:end])...)
	}
	return kept
}

func distinct(atOneSpot []finding.Finding) []finding.Finding {
	const apiGroup = "api"
	type statement struct{ rule, message string }
	bundleOf, said, refused := map[string]string{}, map[statement]bool{}, map[string]bool{}
	for _, f := range atOneSpot {
		if f.Group == apiGroup && f.Severity == finding.Error {
			refused[string(f.Field)] = true
		}
	}
	var kept []finding.Finding
	for _, f := range atOneSpot {
		bundleOf[f.Rule] = cmp.Or(bundleOf[f.Rule], f.Bundle)
		s := statement{f.Rule, f.Message}
		if bundleOf[f.Rule] == f.Bundle && !said[s] && (f.Group == apiGroup || !refused[string(f.Field)]) {
			said[s] = true
			kept = append(kept, f)
		}
	}
	return kept
}
