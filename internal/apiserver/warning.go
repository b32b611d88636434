package apiserver

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/finding"
)

// ruledWarnings are parts of the warnings that a rule of its own reports, with more to say.
var ruledWarnings = []string{"fractional byte value", "hides previous definition of"}

// warn reports one of the server's warnings, unless it may be about a value that is not the real one.
func (r *review) warn(warning string) {
	if len(r.lost) > 0 || slices.ContainsFunc(ruledWarnings, func(part string) bool { return strings.Contains(warning, part) }) {
		return
	}
	path, detail := r.splitWarning(warning)
	if r.isVolumeType(path, detail) {
		return
	}
	if r.object.Type.Kind == "Secret" && strings.HasPrefix(warning, "tls:") {
		if len(r.object.Unknown) > 0 || r.markPlaceholders("stringData") {
			return
		}
		path, detail = "type", "its certificate and key are not a valid pair" // The server's words may quote them.
	}
	r.report(finding.Draft{
		Rule:    ruleWarning,
		Message: r.subject() + " is accepted with a warning: " + noise().ReplaceAllString(detail, ""),
		At:      r.at(r.asWritten(path)),
	})
}

// splitWarning finds the field that a warning is about. Most start with its path.
func (r *review) splitWarning(warning string) (fieldpath.Path, string) {
	first, detail, _ := strings.Cut(warning, " ")
	path, isPrefix := strings.CutSuffix(first, ":")
	if first == "annotation" {
		path = "metadata.annotations[" + quotedText().FindString(detail) + "]"
	}
	c := r.place(&field.Error{Field: path})
	if !c.written && !isPrefix {
		return "kind", warning
	}
	if isPrefix {
		return c.field, brief(c.field) + ": " + detail
	}
	return c.field, warning
}

// isVolumeType recognises the warning for a volume plugin that is deprecated or gone.
func (r *review) isVolumeType(path fieldpath.Path, detail string) bool {
	parent := path.Parent()
	return strings.Contains(detail, "deprecated in v") &&
		(lastKey(parent) == "volumes" || (r.object.Type.Kind == "PersistentVolume" && parent == "spec"))
}
