package manifest

import (
	"strings"
	"testing"

	"github.com/podlint/podlint/internal/finding"
)

// head is the first four lines of an object.
const head = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\n"

type wantFinding struct {
	name, text string
	line       int
	message    string
}

func checkFindings(t *testing.T, rule string, cases []wantFinding) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			for _, lineEnd := range []string{"\n", "\r\n"} {
				found := Read("a.yaml", []byte(strings.ReplaceAll(c.text, "\n", lineEnd))).Findings
				if len(found) != 1 {
					t.Fatalf("got %d findings, want 1: %+v", len(found), found)
				}
				got, at := found[0], found[0].At.Source.Locate(found[0].At.Target)
				if got.Rule != rule || at.Line != c.line || !strings.Contains(got.Message, c.message) {
					t.Fatalf("got %s at line %d: %s\nwant line %d: %s", got.Rule, at.Line, got.Message, c.line, c.message)
				}
				if rule == RuleSyntax && got.Severity != finding.Error {
					t.Errorf("severity = %s", got.Severity)
				}
			}
		})
	}
}

func TestSyntaxErrorsNameTheirCause(t *testing.T) {
	checkFindings(t, RuleSyntax, []wantFinding{
		{"tab", head + "spec:\n\tx: 1\n", 6, "a tab"},
		{"tab after a value", head + "\tlabels: {}\n", 5, "a tab"},
		{"tab alone", head + "spec: {}\n\t\nx: 1\n", 6, "a tab"},
		{"tab in a block", head + "x: |\n  a\n\tb\n", 7, "a tab"},
		{"second document", head + "---\n# c\n" + head + "spec:\n\tx: 1\n", 12, "a tab"},
		{"non-breaking indent", head + "\u00a0\u00a0labels: {}\n", 5, "non-breaking"},
		{"non-breaking after colon", head + "  namespace:\u00a0b\n  x: 1\n", 5, "non-breaking"},
		{"non-breaking in only key", head + "spec:\n  x:\u00a0b\n", 6, "non-breaking"},
		{"no space", head + "  namespace:b\n  x: 1\n", 5, "space is missing after `:`"},
		{"no space in first key", head + "spec:\n  image:a:1\n  x: 1\n", 6, "space is missing after `:`"},
		{"no space in first line", "apiVersion:v1\nkind: Pod\n", 1, "space is missing after `:`"},
		{"no space in item", head + "x:\n- name:a\n  image: b\n", 6, "space is missing after `:`"},
		{"no space after dash", head + "x:\n  -name: a\n   image: b\n", 6, "space is missing after `-`"},
		{"no space after dash, seen later", head + "x:\n  -a:\n      b: 1\n    c: 1\n", 6, "space is missing after `-`"},
		{"non-breaking indent, seen later", head + "x:\n\u00a0 a:\n    b: 1\n  c: 1\n", 6, "non-breaking"},
		{"alias out of line", head + "x: &x 1\ny:\n    a: 1\n  b: *x\n", 8, "bad indentation"},
		{"no colon", head + "spec\n  x: 1\n", 5, "not `key: value`"},
		{"no colon in first key", head + "spec:\n  a\n    x: 1\n", 6, "not `key: value`"},
		{"too deep", head + "    namespace: b\n", 5, "bad indentation"},
		{"too shallow", head + "spec:\n    a: 1\n    b: 1\n  c: 2\n", 8, "bad indentation"},
		{"item out of line", head + "x:\n  - a: 1\n    b: \"2\"\n   - http://c\n", 8, "bad indentation"},
		{"key among items", head + "x:\n  - a: 1\n  b: 2\n", 7, "bad indentation"},
		{"conflict", head + "<<<<<<< HEAD\nx: 1\n=======\nx: 2\n>>>>>>> main\n", 5, "merge-conflict"},
		{"conflict over documents", head + "<<<<<<< HEAD\nx: 1\n---\n" + head + "=======\nx: 2\n>>>>>>> main\n", 5, "merge-conflict"},
		{"star", head + "x:\n- a\n- *\n", 7, "`*`"},
		{"wildcard host", head + "host: *.example.com\n", 5, "`*`"},
		{"cron", head + "schedule: */5 * * * *\n", 5, "`*`"},
		{"star in brackets", head + "verbs: [*]\n", 5, "`*`"},
		{"at sign", head + "schedule: @daily\n", 5, "cannot start"},
		{"colon in value", head + "x: echo a: b\n", 5, "holds `: `"},
		{"list on key line", head + "x: - a\n", 5, "list cannot start"},
		{"version range", head + "x: >=1.0\n", 5, "block of text"},
		{"open quote", head + "x: \"a\ny: 1\n", 5, "not closed"},
		{"open quote before another", head + "x: \"a\ny: 1\nz: \"b\"\n", 5, "not closed"},
		{"apostrophe", head + "x: 'it's'\n", 5, "follows the closing quote"},
		{"escape", head + "x: \"a\\nb\\d\"\n", 5, "backslash"},
		{"open bracket", head + "x: [a, b\ny: 1\n", 5, "bracket"},
		{"control character", head + "x: \x1b[0m\n", 5, "U+001B"},
		{"unknown alias", head + "x: *b\n", 5, "no anchor"},
		{"alias across documents", head + "x: &b 1\n---\n" + head + "x: *b\n", 11, "another document"},
		{"alias in itself", head + "x: &b [*b]\n", 5, "inside the value"},
		{"null key", head + "null: 1\n", 5, "null"},
		{"infinity", head + "x: .inf\n", 5, "infinity"},
		{"merge of a scalar", head + "<<: 1\n", 5, "merges mappings"},
		{"four dashes", head + "----\n" + head, 5, "only a comment after"},
		{"text after dashes", "--- !x\n" + head, 1, "only a comment after"},
		{"code fence", "```yaml\n" + head, 1, "Markdown"},
		{"two dashes", head + "--\n" + head, 5, "three dashes"},
		{"directive", "%YAML 1.1\n---\n" + head, 1, "directives"},
		{"stray document", head + "---\nspec: {}\n", 6, "no apiVersion and no kind"},
		{"nested List", "apiVersion: v1\nkind: List\nitems:\n- {apiVersion: v1, kind: List, items: []}\n", 4, "another List"},
		{"JSON comma", "{\n\"apiVersion\": \"v1\"\n\"kind\": \"Pod\"\n}", 3, "comma"},
		{"JSON cut short", "{\n\"apiVersion\": \"v1\",\n\"kind\": \"Pod\"\n", 3, "ends before"},
		{"JSON comment", "{\n\"apiVersion\": \"v1\",\n// a: b\n\"kind\": \"Pod\"\n}", 3, "no comments"},
		{"UTF-16 without mark", "a\x00p\x00i\x00", 1, "UTF-16"},
		{"could be a manifest", "this is: not: yaml: [\n", 1, "bad indentation"},
		{"braces in strings are no excuse", head + "x: |\n  {{ a }}\ny: &y \"{{ b }}\"\nz: c-{{d}}\n\tw: 1\n", 9, "a tab"},
	})
}

func TestLostValues(t *testing.T) {
	checkFindings(t, RuleValueLost, []wantFinding{
		{"repeated key", head + "  name: b\n", 5, `"name" is written twice`},
		{"repeated in JSON", "{\"apiVersion\": \"v1\", \"kind\": \"Pod\",\n\"a\": 1,\n\"a\": 2}", 3, "twice"},
		{"keys equal as booleans", head + "x:\n  yes: 1\n  on: 2\n", 7, "twice"},
		{"missing separator", head + "spec: {a: 1}\n" + head + "spec: {}\n", 6, "`---` is missing"},
		{"key above merge", head + "a: &a {k: 1}\nb:\n  k: 2\n  <<: *a\n", 7, "above `<<`"},
		{"after document end", head + "...\n" + head, 6, "`...`"},
		{"dedent", "  apiVersion: v1\n  kind: Pod\n  metadata: {name: a}\nspec: {}\n", 4, "indented less"},
		{"JSON stream after a comment", "# c\n{\"apiVersion\": \"v1\", \"kind\": \"Pod\"}\n{\"kind\": \"Pod\"}\n", 3, "stops reading"},
	})
}

func TestTemplatesAreNotes(t *testing.T) {
	checkFindings(t, RuleTemplate, []wantFinding{
		{"value", head + "x: {{ .Values.x }}\n", 5, "template"},
		{"condition", "{{- if .Values.on }}\n" + head + "{{- end }}\n", 1, "template"},
		{"Jinja", head + "{% if x %}\nx: 1\n{% endif %}\n", 5, "template"},
		{"quotes within quotes", head + "x: \"{{ include \"a\" . }}\"\n", 5, "template"},
		{"after a block", head + "x: |\n{{ .Files.Get \"a\" | indent 2 }}\n", 6, "template"},
		{"quoted name", "apiVersion: v1\nkind: Pod\nmetadata:\n  name: \"{{ name }}\"\n", 4, "template"},
		{"variable as a line", head + "${EXTRA}\nx: 1\n", 5, "template"},
		{"ytt", "#@ load(\"@ytt:data\", \"data\")\n" + head, 1, "template"},
	})
}

func TestLimits(t *testing.T) {
	laughs, merges := "a0: &a0 [x, x]\n", "a0: &a0 {k: x}\n"
	for _, level := range "123456789" {
		name, below := "a"+string(level), strings.Repeat("*a"+string(level-1)+",", 10)
		laughs += name + ": &" + name + " [" + below + "]\n"
		merges += name + ": &" + name + " {<<: [" + below + "]}\n"
	}
	checkFindings(t, RuleSyntax, []wantFinding{
		{"billion laughs", head + laughs, 9, "aliases expand"},
		{"billion laughs in other YAML", laughs, 5, "aliases expand"},
		{"merges", head + merges + "<<: *a9\n", 15, "aliases expand"},
		{"one large value", head + "a: &a " + strings.Repeat("x", 1<<20) + "\nb: [" + strings.Repeat("*a,", 40) + "]\n", 6, "aliases expand"},
		{"brackets", head + "x: " + strings.Repeat("[", 200_000) + strings.Repeat("]", 200_000), 5, "nested"},
		{"brackets alone", strings.Repeat("[", 200_000), 1, "nested"},
		{"JSON", strings.Repeat(`{"a":`, 2000) + "1" + strings.Repeat("}", 2000), 1, "nested"},
	})
}
