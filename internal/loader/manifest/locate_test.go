package manifest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/podlint/podlint/internal/finding"
)

// underlined gives a location as its line and the text that it spans.
func underlined(at finding.Location) string {
	return fmt.Sprintf("%d %s", at.Line, string([]rune(at.Excerpt)[at.Column-1:at.EndColumn-1]))
}

func TestLocate(t *testing.T) {
	d := readOne(t, head+`base: &base
  port: !!str 80
spec:
  <<: *base
  copy: *base
  empty:
  list:
    - name: "é\"x"
      k: v
    - [a, b]
  literal: |
    first

      third line
  folded: >-
    one
    two
  quoted: "a\n\u00e9 b\
    c\nd ''"
  single: 'it''s
    here'
`)
	for _, c := range []struct {
		target finding.Target
		want   string
		exact  bool
	}{
		{finding.Target{}, "4 a", true},
		{finding.Target{Field: "status.x"}, "4 a", false},
		{finding.Target{Field: "spec"}, "7 spec", true},
		{finding.Target{Field: "spec.absent[1]"}, "7 spec", false},
		{finding.Target{Field: "spec.port"}, "6 80", true},
		{finding.Target{Field: "spec.copy"}, "9 copy", true},
		{finding.Target{Field: "spec.copy.port", Key: true}, "6 port", true},
		{finding.Target{Field: "spec.empty"}, "10 empty", true},
		{finding.Target{Field: "spec.list[0]"}, `12 name: "é\"x"`, true},
		{finding.Target{Field: "spec.list[0].absent"}, `12 name: "é\"x"`, false},
		{finding.Target{Field: "spec.list[0].name", Text: "x"}, "12 x", true},
		{finding.Target{Field: "spec.list[0].name", Text: "absent"}, `12 "é\"x"`, true},
		{finding.Target{Field: "spec.list[1]"}, "14 [a, b]", true},
		{finding.Target{Field: "spec.literal"}, "15 |", true},
		{finding.Target{Field: "spec.literal", Line: 3}, "18 third line", true},
		{finding.Target{Field: "spec.literal", Line: 3, Text: "ir"}, "18 ir", true},
		{finding.Target{Field: "spec.folded", Line: 1, Text: "two"}, "21 two", true},
		{finding.Target{Field: "spec.quoted", Line: 2, Text: "b"}, "22 b", true},
		{finding.Target{Field: "spec.quoted", Line: 3}, "23 d ''", true},
		{finding.Target{Field: "spec.single", Text: "here"}, "25 here", true},
		{finding.Target{Field: "spec.list[0].k", Conceal: true}, "13 *", true},
	} {
		if at, exact := d.Find(c.target); underlined(at) != c.want || exact != c.exact {
			t.Errorf("%+v: got %q, %v; want %q", c.target, underlined(at), exact, c.want)
		}
	}
	if text, ok := d.Written("spec.port"); text != "80" || !ok {
		t.Errorf("Written = %q, %v", text, ok)
	}
}

func TestLocateInJSONList(t *testing.T) {
	d := readOne(t, "{\"apiVersion\": \"v1\", \"kind\": \"List\", \"items\": [\n\t{\"kind\": \"Pod\", \"a\": \"\\ud83d\\ude00 b\",\n\t\"n\": [1.0]}]}")
	if got := underlined(d.Locate(finding.Target{Field: "n[0]"})); got != "3 1.0" {
		t.Errorf("got %q", got)
	}
	if got := underlined(d.Locate(finding.Target{Field: "a", Text: "b"})); got != "2 b" {
		t.Errorf("got %q", got)
	}
}

func TestSecretsAreMasked(t *testing.T) {
	const secret = "apiVersion: v1\nkind: Secret\n"
	for _, text := range []string{
		secret + "data:\n  key: hunter2\n",
		secret + "stringData:\n  key: |\n    a: hunter2\n    hunter2\n",
		secret + "stringData: {key: 'hunter2', other:hunter2}\n",
		secret + "stringData:\n  key:hunter2\n",
		secret + "Data:\nkey: hunter2\n",
		secret + "data:\n  key: hunter2\n  key: hunter2b\n",
		secret + "metadata:\n  labels: {a: &p hunter2}\ndata: {key: *p}\n",
		secret + "metadata:\n  annotations:\n    kubectl.kubernetes.io/last-applied-configuration: hunter2\n",
		secret + "data:\n\tkey: hunter2\n  other:hunter2\n",
		secret + "data:\n  key: *hunter2\n",
		secret + "data:\n  key: !!int hunter2\n",
		secret + "data:\n  key: !hunter2\n",
		secret + "data:\n  key: &hunter2\n",
		secret + "data:\n  key: hunter2\nkind: ConfigMap\n",
		`{"apiVersion":"v1","kind":"SecretList","items":[{"data":{"key":"hunter2"}}]}`,
		`{"apiVersion":"v1","kind":"Secret","data":{"key":"hunter2" "b":1}}`,
		"secretGenerator:\n- literals: [key=hunter2]\n",
	} {
		file := Read("a.yaml", []byte(text))
		masked := Masked(text)
		if shown := fmt.Sprintf("%s %+v", masked, file.Findings); strings.Contains(shown, "hunter") || len(masked) != len(text) {
			t.Errorf("%q shows as %s", text, shown)
		}
	}
}
