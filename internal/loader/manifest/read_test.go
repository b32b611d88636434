package manifest

import (
	"testing"

	"github.com/podlint/podlint/internal/finding"
)

func TestReadAndLocate(t *testing.T) {
	d := Read("a.yaml", []byte("---\napiVersion: v1\nkind: Secret\nmetadata: {name: a}\ndata:\n  k: yes\n")).Documents[0]
	if got := string(d.JSON); got != `{"apiVersion":"v1","kind":"Secret","metadata":{"name":"a"},"data":{"k":true}}` {
		t.Error(got)
	}
	if got := d.Locate(finding.Target{Field: "data.k"}); got.Line != 6 || got.Column != 6 || got.EndColumn != 9 || got.Excerpt != "  k: ***" {
		t.Error(got)
	}
}
