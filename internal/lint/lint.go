// Package lint runs the stages in order. It is the only package that knows them all.
package lint

import (
	"context"
	"slices"

	"github.com/podlint/podlint/internal/cluster"
	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/parallel"
	"github.com/podlint/podlint/internal/policy"
	"github.com/podlint/podlint/internal/report"
	"github.com/podlint/podlint/internal/triage"
)

// Result is the outcome of a run that got to its end.
type Result struct {
	report.Report
	// Failures are the parts of the job that could not be done. The rest was.
	Failures []error

	// covers reports whether the user asked about a file.
	covers func(file string) bool
}

// Run lints the paths.
func Run(ctx context.Context, options Options) (*Result, error) {
	m, err := Build(ctx, options)
	if err != nil {
		return nil, err
	}
	verdict, err := policy.Engine{Rules: options.Rules, Exhaustive: options.Exhaustive}.Evaluate(ctx, m.Clusters)
	if err != nil {
		return nil, err
	}
	result := &Result{Failures: slices.Concat(m.input.Unreadable, verdict.Failures), covers: m.input.Covers}
	result.Rules = policy.Descriptions(options.Rules)
	findings := m.place(verdict, result.Rules)
	triage.Sort(findings)
	findings = slices.DeleteFunc(triage.WithoutRepeats(findings), m.isContext)

	result.Summary = m.summary()
	result.show(findings, options.MinSeverity)
	return result, nil
}

// place positions the drafts of every stage, leaving out those of rules that are off.
func (m *Model) place(verdict *policy.Verdict, rules []finding.Rule) []finding.Finding {
	byID := make(map[string]*finding.Rule, len(rules))
	for i := range rules {
		byID[rules[i].ID] = &rules[i]
	}
	type bundled struct {
		finding.Draft
		cluster *cluster.Cluster
	}
	var drafts []bundled
	for _, c := range m.Clusters {
		for _, draft := range slices.Concat(c.Bundle.Findings, m.refusals[c.Bundle], verdict.Drafts[c]) {
			if byID[draft.Rule] != nil {
				drafts = append(drafts, bundled{draft, c})
			}
		}
	}
	return parallel.Map(drafts, func(d bundled) finding.Finding {
		return triage.Place(d.Draft, byID[d.Rule], d.cluster.Bundle.Name)
	})
}

// isContext reports whether a finding touches none of the files that the user asked about.
func (m *Model) isContext(f finding.Finding) bool {
	return !m.input.Covers(f.Location.File) &&
		!slices.ContainsFunc(f.Related, func(r finding.Related) bool { return m.input.Covers(r.Location.File) })
}
