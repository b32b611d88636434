package apiserver

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podlint/podlint/internal/finding"
)

// ruledWarnings are parts of the warnings that a rule of its own reports, with more to say.
var ruledWarnings = []string{"fractional byte value", "hides previous definition of"}

// warn reports one of the server's warnings, most of which start with a field's path.
func (r *review) warn(warning string) {
	path, detail, found := strings.Cut(warning, ": ")
	if !found || strings.Contains(path, " ") {
		path, detail = "kind", warning
	}
	c := r.place(&field.Error{Field: path})
	if slices.ContainsFunc(ruledWarnings, func(part string) bool { return strings.Contains(detail, part) }) || r.isVolumeType(c, detail) {
		return
	}
	if r.object.Type.Kind == "Secret" && !c.written {
		if r.markPlaceholders("stringData") || len(r.object.Unknown) > 0 || r.object.Partial {
			return
		}
		c.field, detail = "type", "its certificate and key are not a valid pair" // The server's words may quote them.
	}
	r.report(finding.Draft{
		Rule:    ruleWarning,
		Message: fmt.Sprintf("%s draws a warning for %s: %s", r.subject(), brief(c.field), noise().ReplaceAllString(detail, "")),
		At:      r.at(r.asWritten(c.field)),
	})
}

// isVolumeType recognises the warning for a volume plugin that is deprecated or gone.
func (r *review) isVolumeType(c cause, detail string) bool {
	parent := c.field.Parent()
	return strings.HasPrefix(detail, "deprecated in v") &&
		(lastKey(parent) == "volumes" || (r.object.Type.Kind == "PersistentVolume" && parent == "spec"))
}
