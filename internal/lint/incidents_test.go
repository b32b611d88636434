package lint

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/podlint/podlint/internal/config"
	"github.com/podlint/podlint/internal/finding"
)

// mark is a line of testdata/incidents.txt.
type mark struct{ place, kind, rule string }

func TestIncidents(t *testing.T) {
	text, err := os.ReadFile("testdata/incidents.txt")
	must(t, err)
	marks := map[string][]mark{}
	for line := range strings.Lines(string(text)) {
		if words := strings.Fields(line); words[0] != "#" {
			marks[words[0]] = append(marks[words[0]], mark{words[1], words[2], words[3]})
		}
	}
	folders, err := filepath.Glob("../../examples/incidents/*")
	must(t, err)
	if len(folders) != len(marks) {
		t.Errorf("%d incidents, and expectations for %d", len(folders), len(marks))
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			checkIncident(t, lintIncident(t, filepath.Join(folder, "broken")), marks[filepath.Base(folder)])
			checkIncident(t, lintIncident(t, filepath.Join(folder, "fixed")), nil)
		})
	}
}

func lintIncident(t *testing.T, folder string) []finding.Finding {
	t.Helper()
	settings := config.Config{MinSeverity: "note"}
	if _, err := os.Stat(filepath.Join(folder, "images.json")); err == nil {
		settings.Images = filepath.Join(folder, "images.json")
	}
	return lintPaths(t, settings, folder)
}

func checkIncident(t *testing.T, findings []finding.Finding, marks []mark) {
	t.Helper()
	found := map[mark]bool{}
	for _, f := range findings {
		loud := f.Severity > finding.Note
		for _, at := range locations(f) {
			place := fmt.Sprintf("%s:%d", path.Base(at.File), at.Line)
			found[mark{place, "note", f.Rule}] = true
			found[mark{place, "want", f.Rule}] = found[mark{place, "want", f.Rule}] || loud
		}
		if loud && !slices.ContainsFunc(marks, func(m mark) bool { return m.rule == f.Rule }) {
			t.Errorf("false alarm at %s:%d: %s", f.Location.File, f.Location.Line, f.Message)
		}
	}
	for _, m := range marks {
		if m.kind != "may" && !found[m] {
			t.Errorf("missed %v", m)
		}
	}
}
