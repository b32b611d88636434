package policies_test

import (
	"bytes"
	"flag"
	"os"
	"testing"

	"github.com/podlint/podlint/internal/policy"
	"github.com/podlint/podlint/internal/report"
)

var update = flag.Bool("update", false, "rewrite docs/rules.md")

func TestReference(t *testing.T) {
	const path = "../docs/rules.md"
	var page bytes.Buffer
	if err := report.WriteReference(&page, policy.Descriptions(builtinRules(t))); err != nil {
		t.Fatal(err)
	}
	if *update {
		if err := os.WriteFile(path, page.Bytes(), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if written, err := os.ReadFile(path); err != nil || !bytes.Equal(written, page.Bytes()) {
		t.Errorf("%s is stale: run `make docs` (%v)", path, err)
	}
}
