package lint

import (
	"cmp"
	"slices"

	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/report"
)

// summary says what was read, and what was not checked.
func (m *Model) summary() report.Summary {
	s := report.Summary{
		Files:        m.input.FileCount,
		Objects:      m.input.ObjectCount,
		SkippedFiles: m.input.Skipped,
		NotManifests: m.input.NotManifests,
	}
	type definition struct {
		path   string
		object finding.Object
	}
	unchecked := map[definition]bool{}
	for _, c := range m.Clusters {
		if c.Bundle.IsContext {
			continue
		}
		s.Gaps = append(s.Gaps, c.Bundle.Gaps...)
		s.UnknownImages = append(s.UnknownImages, c.UnknownImages()...)
		s.Assumed = append(s.Assumed, c.Assumed()...)
		for _, object := range m.objects[c.Bundle] {
			if object.NoSchema && c.Covers(object.Document) {
				unchecked[definition{object.Document.Path, object.Document.Object()}] = true
			}
		}
	}
	s.NoSchema = len(unchecked)
	s.Gaps, s.UnknownImages = sortedSet(s.Gaps), sortedSet(s.UnknownImages)
	slices.SortFunc(s.Assumed, func(a, b finding.Object) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	s.Assumed = slices.Compact(s.Assumed)
	return s
}

func sortedSet(texts []string) []string {
	slices.Sort(texts)
	return slices.Compact(texts)
}

// show counts every finding, and keeps those that are severe enough.
func (r *Result) show(findings []finding.Finding, least finding.Severity) {
	counts := map[finding.Severity]*int{
		finding.Error:   &r.Summary.Errors,
		finding.Warning: &r.Summary.Warnings,
		finding.Note:    &r.Summary.Notes,
	}
	for _, f := range findings {
		*counts[f.Severity]++
		if f.Severity < least {
			r.Summary.Hidden++
			continue
		}
		if f.Fix != nil {
			r.Summary.Fixable++
		}
		r.Findings = append(r.Findings, f)
	}
}

// Reaches reports whether any finding, shown or hidden, is at least this severe.
func (r *Result) Reaches(severity finding.Severity) bool {
	s := r.Summary
	return s.Errors > 0 || severity <= finding.Warning && s.Warnings > 0 || severity <= finding.Note && s.Notes > 0
}
