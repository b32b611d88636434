package report

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/podlint/podlint/internal/finding"
)

var githubCommands = [...]string{finding.Note: "notice", finding.Warning: "warning", finding.Error: "error"}

// writeGitHub prints the workflow commands that GitHub Actions turns into annotations.
func writeGitHub(w *bufio.Writer, r *Report, options Options) error {
	data := strings.NewReplacer("%", "%25", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
	findings := inRepository(r.Findings, options.Root)
	for i := range findings {
		f := &findings[i]
		fmt.Fprintf(w, "::%s file=%s%s,title=%s::%s\n",
			githubCommands[f.Severity],
			property.Replace(Printable(f.Location.File)),
			githubRange(f.Location),
			property.Replace(Printable("podlint "+f.Rule)),
			data.Replace(strings.Join(plainLines(f), "\n")))
	}
	fmt.Fprintln(w, r.Summary.headline())
	for _, line := range r.Summary.remarks() {
		fmt.Fprintln(w, line)
	}
	return nil
}

func githubRange(at finding.Location) string {
	switch {
	case at.Line < 1:
		return ""
	case at.EndLine > at.Line: // GitHub takes columns only within one line.
		return fmt.Sprintf(",line=%d,endLine=%d", at.Line, at.EndLine)
	}
	at = completeSpan(at)
	return fmt.Sprintf(",line=%d,endLine=%d,col=%d,endColumn=%d", at.Line, at.EndLine, at.Column, at.EndColumn)
}
