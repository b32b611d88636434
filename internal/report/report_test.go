package report

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode"

	"github.com/aymanbagabas/go-udiff"

	"github.com/podlint/podlint/internal/finding"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func at(file string, line, column, endColumn int, excerpt string) finding.Location {
	return finding.Location{File: file, Line: line, Column: column, EndLine: line, EndColumn: endColumn, Excerpt: excerpt}
}

// sample has one finding of each shape: with a related place and a fix, approximate, and about a whole file.
func sample() *Report {
	selector := at("shop/service.yaml", 9, 11, 21, "    name: orders-svc")
	template := at("chart/templates/web.yaml", 12, 7, 9, "      {{- toYaml .Values.ports | nindent 6 }}")
	template.Approximate, template.EndLine, template.Rendered = true, 13, []string{"ports:", "- containerPort: 0"}
	return &Report{
		Version: "1.2.3",
		Rules: []finding.Rule{{
			ID: "service-selects-nothing", Group: "network", Severity: finding.Warning, Title: "A Service selects no pod",
			Description: "A Service sends traffic\nto the pods that it selects.\n\nQuiet for:\n- a Service with\n  no selector\n- ExternalName\n\n```yaml\na: 1\nb: 2\n```\n",
			Symptom:     "connection refused", Help: "match the pod's labels",
		}},
		Findings: []finding.Finding{{
			Rule: "service-selects-nothing", Group: "network", Severity: finding.Warning, Bundle: ".",
			Message: `Service "orders" selects no pod, so it will have no endpoints`,
			Symptom: "connection refused", Help: "set the selector to `name: orders`", Label: "no pod has this label",
			Object: finding.Object{Kind: "Service", Name: "orders"}, Field: "spec.selector.name", Location: selector,
			Related: []finding.Related{{
				Message: `the nearest pod, Pod "orders"`, Object: finding.Object{Kind: "Pod", Name: "orders"},
				Location: at("shop/pod.yaml", 6, 11, 17, "    name: orders"),
			}},
			Fix: &finding.Fix{Description: "use the pod's label", Edits: []finding.Edit{{Location: selector, Text: "orders"}}},
		}, {
			Rule: "invalid-value", Group: "api", Severity: finding.Error, Bundle: "chart", Message: "a port is from 1 to 65535",
			Object: finding.Object{Kind: "Pod", Namespace: "shop", Name: "web"}, Field: "spec.containers[0].ports[0]", Location: template,
		}, {
			Rule: "unreadable", Group: "api", Severity: finding.Error, Bundle: ".", Message: "the file is too large",
			Location: finding.Location{File: "a:b, 100% ü.yaml"},
		}},
		Summary: Summary{
			Files: 3, Objects: 6, Errors: 2, Warnings: 1, Notes: 4, Hidden: 4,
			Assumed: []finding.Object{{Kind: "Secret", Name: "orders-db"}},
		},
	}
}

func render(t *testing.T, format string, r *Report, options Options) string {
	t.Helper()
	var out bytes.Buffer
	if err := Write(&out, format, r, options); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestGolden(t *testing.T) {
	for name, r := range map[string]*Report{"findings": sample(), "clean": {Summary: Summary{Files: 1, Objects: 1}}} {
		for _, format := range Formats() {
			path := filepath.Join("testdata", name+"."+format)
			got := render(t, format, r, Options{})
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if got != string(want) {
				t.Errorf("run with -update if this change is meant:\n%s", udiff.Unified(path, "got", string(want), got))
			}
		}
	}
}

const hostile = "a\x1b[2J\u009b\u202e\r\n::error::b ##[error]c ##vso[task]d [e](https://example.com) <img> {0} %0A ]]>"

func hostileReport() *Report {
	place := at(hostile, 1, 1, 5, hostile)
	place.Rendered = []string{hostile}
	object := finding.Object{Kind: hostile, Namespace: hostile, Name: hostile}
	return &Report{
		Findings: []finding.Finding{{
			Rule: "rule", Severity: finding.Note, Message: hostile, Help: hostile, Symptom: hostile, Label: hostile,
			Bundle: hostile, Object: object, Field: hostile, Location: place,
			Related: []finding.Related{{Message: hostile, Location: place}},
			Fix:     &finding.Fix{Description: hostile, Edits: []finding.Edit{{Location: place, Text: hostile}}},
		}},
		Summary: Summary{Assumed: []finding.Object{object}, Gaps: []string{hostile}, NotManifests: []string{hostile}},
	}
}

func TestUsersTextStaysText(t *testing.T) {
	for _, format := range Formats() {
		out := render(t, format, hostileReport(), Options{})
		if i := strings.IndexFunc(out, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }); i >= 0 {
			t.Errorf("%s has a control character: %q", format, out[i:])
		}
		for line := range strings.Lines(out) {
			if strings.HasPrefix(strings.TrimSpace(line), "::error") || strings.Contains(line, "##[") || strings.Contains(line, "##vso[") {
				t.Errorf("%s has a CI log command: %s", format, line)
			}
		}
	}
}

func TestJSONKeepsUsersText(t *testing.T) {
	var decoded struct{ Findings []finding.Finding }
	if err := json.Unmarshal([]byte(render(t, "json", hostileReport(), Options{})), &decoded); err != nil {
		t.Fatal(err)
	}
	if got := decoded.Findings[0].Message; got != hostile {
		t.Errorf("message = %q, want %q", got, hostile)
	}
}

func TestSARIFTextHasNoMarkup(t *testing.T) {
	got, want := sarifText(`\[e](https://example.com) <img> {0}`), `\\\[e\](https://example.com) \<img> {{0}}`
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestJUnitNamesAreDistinct(t *testing.T) {
	r := hostileReport()
	r.Findings = append(r.Findings, r.Findings[0])
	var decoded junitReport
	if err := xml.Unmarshal([]byte(render(t, "junit", r, Options{})), &decoded); err != nil {
		t.Fatal(err)
	}
	if cases := decoded.Suite.Cases; len(cases) != 2 || cases[0].Name == cases[1].Name {
		t.Errorf("cases = %+v", cases)
	}
}

func TestFingerprintsIgnoreLinesAndDiffer(t *testing.T) {
	f := sample().Findings[0]
	moved := f
	moved.Location.Line, moved.Message = 40, "reworded"
	before, after := fingerprints([]finding.Finding{f, f}), fingerprints([]finding.Finding{moved, moved})
	if !reflect.DeepEqual(before, after) || before[0] == before[1] {
		t.Errorf("before %v, after %v", before, after)
	}
}

func TestPathsAreRelativeToRoot(t *testing.T) {
	root := filepath.Join(t.TempDir(), "repository")
	if err := os.MkdirAll(filepath.Join(root, "deploy"), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Chdir(filepath.Join(root, "deploy"))
	r := sample()
	r.Findings[1].Location.File = "../../outside.yaml"
	for format, wants := range map[string][]string{
		"sarif":  {`"uri": "deploy/shop/service.yaml"`, `"uri": "deploy/shop/pod.yaml"`, `"uri": "file:///`},
		"github": {"file=deploy/shop/service.yaml,"},
		"gitlab": {`"path": "deploy/shop/service.yaml"`},
	} {
		out := render(t, format, r, Options{Root: root})
		for _, want := range wants {
			if !strings.Contains(out, want) {
				t.Errorf("%s lacks %s:\n%s", format, want, out)
			}
		}
	}
	if !reflect.DeepEqual(r.Findings[0], sample().Findings[0]) {
		t.Error("writing changed the report")
	}
}

type fullDisk struct{}

var errFull = errors.New("disk full")

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestWriteErrors(t *testing.T) {
	for _, format := range Formats() {
		if err := Write(fullDisk{}, format, sample(), Options{}); !errors.Is(err, errFull) {
			t.Errorf("%s: error = %v", format, err)
		}
	}
	if err := Write(fullDisk{}, "yaml", sample(), Options{}); err == nil || !strings.Contains(err.Error(), "sarif") {
		t.Errorf("unknown format: error = %v", err)
	}
}
