package policies_test

import (
	"os"
	"strings"
	"testing"

	"github.com/podlint/podlint/internal/policy"
)

// TestKubeLinterTable holds the table's rules, and the groups that turn them on, to those that there are.
func TestKubeLinterTable(t *testing.T) {
	page, err := os.ReadFile("../docs/from-kube-linter.md")
	if err != nil {
		t.Fatal(err)
	}
	rules, checked := builtinRules(t), 0
	for line := range strings.Lines(string(page)) {
		cells := strings.Split(line, "|")
		if !strings.HasPrefix(line, "| `") || len(cells) != 6 {
			continue
		}
		for id := range strings.SplitSeq(cells[2], ",") {
			rule, err := policy.Find(rules, strings.Trim(id, " `"))
			if err != nil {
				t.Errorf("%s: %v", cells[1], err)
				continue
			}
			checked++
			want := "default"
			if rule.OptIn {
				want = rule.Group
			}
			if got := strings.TrimSpace(cells[3]); got != want {
				t.Errorf("%s: %s is on with %s, not %s", cells[1], rule.ID, want, got)
			}
		}
	}
	if checked == 0 {
		t.Error("the page has no table of rules")
	}
}
