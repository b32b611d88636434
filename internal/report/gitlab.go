package report

import (
	"bufio"

	"github.com/podlint/podlint/internal/finding"
)

var gitlabSeverities = [...]string{finding.Note: "info", finding.Warning: "major", finding.Error: "critical"}

// gitlabIssue is one item of a GitLab Code Quality report.
type gitlabIssue struct {
	Description string `json:"description"`
	CheckName   string `json:"check_name"`
	Fingerprint string `json:"fingerprint"`
	Severity    string `json:"severity"`
	Location    struct {
		Path  string `json:"path"`
		Lines struct {
			Begin int `json:"begin"`
		} `json:"lines"`
	} `json:"location"`
}

func writeGitLab(w *bufio.Writer, r *Report, options Options) error {
	findings := inRepository(r.Findings, options.Root)
	issues := make([]gitlabIssue, len(findings))
	for i, fingerprint := range fingerprints(findings) {
		f, issue := &findings[i], &issues[i]
		issue.Description = Printable(f.Message)
		for _, d := range details(f) {
			issue.Description += "; " + d.name + ": " + Printable(d.text)
		}
		issue.CheckName = f.Rule
		issue.Fingerprint = fingerprint
		issue.Severity = gitlabSeverities[f.Severity]
		issue.Location.Path = f.Location.File
		issue.Location.Lines.Begin = max(f.Location.Line, 1)
	}
	return encodeJSON(w, issues)
}
