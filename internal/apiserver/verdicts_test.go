package apiserver_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/podlint/podlint/internal/apiserver"
	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/loader/manifest"
)

// recorded is an object with the verdict that a real 1.34 server gave it. Those of verdicts.jsonl
// are model-written; mutations.jsonl has more, and copies of them with one field changed by a script.
type recorded struct {
	ID       string `json:"id"`
	YAML     string `json:"yaml"`
	Accepted bool   `json:"accepted"`
	Message  string `json:"message"`
}

func readVerdicts(t *testing.T, name string) []recorded {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	var all []recorded
	for line := range bytes.Lines(data) {
		var verdict recorded
		if err := json.Unmarshal(line, &verdict); err != nil {
			t.Fatal(err)
		}
		all = append(all, verdict)
	}
	return all
}

func isRefusal(draft finding.Draft) bool {
	lenient := []string{"api-warning", "api-deprecated", "unrendered-template", "yaml-value-lost"}
	return draft.Severity == finding.Error || (draft.Severity == 0 && !slices.Contains(lenient, draft.Rule))
}

func TestAgreesWithARealServer(t *testing.T) {
	t.Parallel()
	server := newServer(t, apiserver.Options{Version: "1.34"})
	jargon := regexp.MustCompile(`regex|Go struct|\b(v1|core|intstr)\.[A-Z]|RFC 1123|DNS-1035|map\[|\{"|<nil>|%!|could not be checked`)
	for _, verdict := range slices.Concat(readVerdicts(t, "verdicts.jsonl"), readVerdicts(t, "mutations.jsonl")) {
		file := manifest.Read("app.yaml", []byte(verdict.YAML))
		_, drafts := server.Admit(file.Documents, nil, everything)
		for _, draft := range drafts {
			if jargon.MatchString(draft.Message + draft.Help) {
				t.Errorf("%s: not in plain words: %s; %s", verdict.ID, draft.Message, draft.Help)
			}
		}
		if refused := slices.ContainsFunc(append(drafts, file.Findings...), isRefusal); refused == verdict.Accepted {
			t.Errorf("%s: refused = %t, but the server said %q", verdict.ID, refused, verdict.Message)
		}
	}
}
