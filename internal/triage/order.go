package triage

import (
	"cmp"
	"slices"

	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/finding"
)

// sortByPlace puts findings in the order of the files, the same on every run.
func sortByPlace(findings []*Placed) {
	slices.SortStableFunc(findings, func(a, b *Placed) int {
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

func sameSpot(a, b *Placed) bool {
	return a.Location.File == b.Location.File && a.Location.Line == b.Location.Line && a.Location.Column == b.Location.Column
}

// withoutRepeats keeps one of the sorted findings that say the same thing.
func withoutRepeats(sorted []*Placed) []*Placed {
	var kept []*Placed
	for start, end := 0, 0; start < len(sorted); start = end {
		for end < len(sorted) && sameSpot(sorted[end], sorted[start]) {
			end++
		}
		kept = append(kept, distinct(sorted[start:end])...)
	}
	return kept
}

// distinct keeps, of the findings at one spot, what a rule says of a field in the first bundle
// where it says anything, each message once, and nothing more about a field that the API server refuses.
func distinct(atOneSpot []*Placed) []*Placed {
	const apiGroup = "api"
	type topic struct {
		rule  string
		field fieldpath.Path
	}
	type statement struct{ rule, message string }
	bundleOf, said, refused := map[topic]string{}, map[statement]bool{}, map[fieldpath.Path]bool{}
	for _, p := range atOneSpot {
		refused[p.Field] = refused[p.Field] || p.Group == apiGroup && p.Severity == finding.Error
	}
	var kept []*Placed
	speaker := map[string]*Placed{}
	for _, p := range atOneSpot {
		// Overlays may move a list's items, so only the field's last step tells topics apart.
		last, _ := p.Field.Below(p.Field.Parent())
		about, s := topic{p.Rule, last}, statement{p.Rule, p.Message}
		bundleOf[about] = cmp.Or(bundleOf[about], p.Bundle)
		if bundleOf[about] == p.Bundle && !said[s] && (p.Group == apiGroup || !refused[p.Field]) {
			said[s], speaker[p.Rule] = true, p
			kept = append(kept, p)
		} else if first := speaker[p.Rule]; first != nil && first.Bundle != p.Bundle {
			first.twins = append(first.twins, p)
		}
	}
	return kept
}
