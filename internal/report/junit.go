package report

import (
	"bufio"
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/podlint/podlint/internal/finding"
)

type junitReport struct {
	XMLName  xml.Name   `xml:"testsuites"`
	Tests    int        `xml:"tests,attr"`
	Failures int        `xml:"failures,attr"`
	Suite    junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Cases    []junitCase `xml:"testcase"`
	Output   string      `xml:"system-out"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	File    string        `xml:"file,attr,omitempty"`
	Line    int           `xml:"line,attr,omitempty"`
	Failure *junitFailure `xml:"failure"`
}

type junitFailure struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr"`
	Text    string `xml:",chardata"`
}

func writeJUnit(w *bufio.Writer, r *Report, _ Options) error {
	cases := junitCases(r.Findings)
	if len(cases) == 0 { // Some CI servers fail a report that has no test.
		cases = []junitCase{{Class: "podlint", Name: "no findings"}}
	}
	suite := junitSuite{
		Name:     "podlint",
		Tests:    len(cases),
		Failures: len(r.Findings),
		Cases:    cases,
		Output:   strings.Join(append([]string{r.Summary.headline()}, r.Summary.remarks()...), "\n"),
	}
	w.WriteString(xml.Header)
	encoder := xml.NewEncoder(w)
	encoder.Indent("", "  ")
	if err := encoder.Encode(junitReport{Tests: suite.Tests, Failures: suite.Failures, Suite: suite}); err != nil {
		return err
	}
	return w.WriteByte('\n')
}

// junitCases gives each finding a name of its own, because GitLab drops a repeated one.
func junitCases(findings []finding.Finding) []junitCase {
	cases := make([]junitCase, len(findings))
	seen := map[string]int{}
	for i := range findings {
		f := &findings[i]
		name := f.Rule
		if f.Object.Kind != "" {
			name += ": " + describeObject(f.Object) + " " + string(f.Field)
		}
		name = Printable(name)
		if seen[name]++; seen[name] > 1 {
			name = fmt.Sprintf("%s (%d)", name, seen[name])
		}
		file := Printable(f.Location.File)
		cases[i] = junitCase{Class: file, Name: name, File: file, Line: f.Location.Line, Failure: &junitFailure{
			Message: Printable(f.Message),
			Type:    f.Severity.String(),
			Text:    strings.Join(plainLines(f), "\n"),
		}}
	}
	return cases
}
