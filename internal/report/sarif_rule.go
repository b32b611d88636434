package report

import (
	"cmp"
	"strings"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"

	"github.com/podlint/podlint/internal/finding"
)

// maxSARIFDescription is GitHub's limit on a rule's descriptions, in characters.
const maxSARIFDescription = 1024

var problemSeverities = [...]string{finding.Note: "recommendation", finding.Warning: "warning", finding.Error: "error"}

// sarifRule describes a rule, leaving empty none of the fields that GitHub requires.
func sarifRule(rule finding.Rule) *sarif.ReportingDescriptor {
	title := cmp.Or(rule.Title, rule.ID)
	help := cmp.Or(unwrap(rule.Description), title)
	firstParagraph, _, _ := strings.Cut(help, "\n\n")
	if rule.Symptom != "" {
		help += "\n\nSymptom: " + rule.Symptom
	}
	if rule.Help != "" {
		help += "\n\nHelp: " + unwrap(rule.Help)
	}
	severity := cmp.Or(rule.Severity, finding.Warning)
	properties := sarif.NewPropertyBag().Add("problem.severity", problemSeverities[severity])
	if rule.Group != "" {
		properties.AddTag(rule.Group)
	}
	return sarif.NewReportingDescriptor().
		WithID(rule.ID).
		WithShortDescription(sarifDescription(title)).
		WithFullDescription(sarifDescription(firstParagraph)).
		WithHelp(sarif.NewMultiformatMessageString().WithText(help).WithMarkdown(help)).
		WithDefaultConfiguration(sarif.NewReportingConfiguration().WithLevel(severity.String())).
		WithProperties(properties)
}

func sarifDescription(text string) *sarif.MultiformatMessageString {
	if runes := []rune(text); len(runes) > maxSARIFDescription {
		text = string(runes[:maxSARIFDescription-len(ellipsis)]) + ellipsis
	}
	return sarif.NewMultiformatMessageString().WithText(text)
}

// unwrap joins the lines of each Markdown paragraph and list item, because GitHub shows every line break.
func unwrap(markdown string) string {
	var lines []string
	fenced, continuable := false, false
	for line := range strings.SplitSeq(strings.TrimSpace(markdown), "\n") {
		text := strings.TrimSpace(line)
		fence := strings.HasPrefix(text, "```")
		fenced = fenced != fence
		prose := !fenced && !fence && text != "" && text[0] != '|' && text[0] != '#'
		if prose && continuable && !startsListItem(text) {
			lines[len(lines)-1] += " " + text
			continue
		}
		lines = append(lines, line)
		continuable = prose && !strings.HasPrefix(line, "    ")
	}
	return strings.Join(lines, "\n")
}

func startsListItem(text string) bool {
	marker, _, _ := strings.Cut(text, " ")
	return marker == "-" || marker == "*" || strings.TrimLeft(marker, "0123456789") == "."
}
