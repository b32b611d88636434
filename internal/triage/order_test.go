package triage

import (
	"slices"
	"testing"

	"github.com/podlint/podlint/internal/finding"
)

func TestWithoutRepeats(t *testing.T) {
	at := func(line int, bundle, group, message string, severity finding.Severity) *Placed {
		return &Placed{Finding: finding.Finding{
			Rule: group + "-rule", Group: group, Bundle: bundle, Message: message, Severity: severity,
			Field: "spec.port", Location: finding.Location{File: "base.yaml", Line: line},
		}}
	}
	findings := []*Placed{
		at(3, "prod", "network", "the same field, refused", finding.Warning),
		at(3, "prod", "api", "refused", finding.Error),
		at(1, "prod", "network", "shared, in prod", finding.Warning),
		at(1, "dev", "network", "shared, in dev", finding.Warning),
		at(2, "dev", "network", "mild", finding.Note),
		at(2, "prod", "network", "severe", finding.Error),
		at(2, "prod", "network", "severe", finding.Error),
		at(2, "prod", "network", "severe for another reason", finding.Error),
	}
	sortByPlace(findings)
	var got []string
	for _, p := range withoutRepeats(findings) {
		got = append(got, p.Message)
	}
	if want := []string{"shared, in dev", "severe", "severe for another reason", "refused"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLeadingNames(t *testing.T) {
	for text, want := range map[string][]string{
		" a":                      {"a"},
		"a,b because, in the end": {"a", "b"},
		"a, b: a reason":          {"a", "b"},
		"":                        {""},
	} {
		if got := leadingNames(text); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
