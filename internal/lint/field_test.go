package lint

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/podlint/podlint/internal/config"
	"github.com/podlint/podlint/internal/finding"
)

var update = flag.Bool("update", false, "rewrite the findings of the field cases")

// A field case is a failure that someone reported in public. Its archive holds
// broken.yaml, fixed.yaml, and the errors and warnings that the first gets.
const (
	brokenPart = iota
	fixedPart
	findingsPart
)

func eachFieldCase(t *testing.T, check func(t *testing.T, file string, archive *txtar.Archive)) {
	t.Helper()
	files, err := filepath.Glob("testdata/field/*.txtar")
	if err != nil || len(files) == 0 {
		t.Fatal("no field cases", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			archive, err := txtar.ParseFile(file)
			must(t, err)
			check(t, file, archive)
		})
	}
}

func TestFieldCases(t *testing.T) {
	eachFieldCase(t, func(t *testing.T, file string, archive *txtar.Archive) {
		t.Helper()
		if alarms := outline(lintText(t, config.Config{}, archive.Files[fixedPart].Data)); alarms != "" {
			t.Errorf("false alarms on fixed.yaml:\n%s", alarms)
		}
		broken := archive.Files[brokenPart].Data
		got := outline(lintText(t, config.Config{}, broken))
		if got == "" {
			got = outline(lintText(t, config.Config{ClosedWorld: true}, broken))
			if got == "" {
				t.Fatal("broken.yaml is not caught")
			}
			got = "Only with --closed-world:\n" + got
		}
		if *update {
			archive.Files[findingsPart].Data = []byte(got)
			must(t, os.WriteFile(file, txtar.Format(archive), 0o600))
		}
		if want := string(archive.Files[findingsPart].Data); got != want {
			t.Errorf("got:\n%swant:\n%s", got, want)
		}
	})
}

// TestAnyLineMayBeMissing looks for panics, and for rules that fail, on objects that lack what they usually have.
func TestAnyLineMayBeMissing(t *testing.T) {
	everything := config.Config{Rules: config.Rules{Enable: []string{"all"}}, MinSeverity: "note"}
	eachFieldCase(t, func(t *testing.T, file string, archive *txtar.Archive) {
		t.Helper()
		random := rand.New(rand.NewPCG(uint64(len(file)), 1))
		lines := strings.Split(string(archive.Files[brokenPart].Data), "\n")
		for range 3 {
			lines = withoutBlock(lines, random.IntN(len(lines)))
			for _, f := range lintText(t, everything, []byte(strings.Join(lines, "\n"))) {
				if f.Location.Line < 1 || f.Location.Line > len(lines) || f.Message == "" {
					t.Errorf("%s at line %d of %d: %q", f.Rule, f.Location.Line, len(lines), f.Message)
				}
			}
		}
	})
}

// withoutBlock removes an indented line, and those under it.
func withoutBlock(lines []string, start int) []string {
	indent := func(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
	end := start
	for indent(lines[start]) > 0 && end < len(lines) && (end == start || indent(lines[end]) > indent(lines[start])) {
		end++
	}
	return slices.Delete(lines, start, end)
}

func outline(findings []finding.Finding) string {
	var text strings.Builder
	for _, f := range findings {
		fmt.Fprintf(&text, "line %d: %s[%s]\n", f.Location.Line, f.Severity, f.Rule)
	}
	return text.String()
}
