package apiserver

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/lazy"
)

// encryptedPrefix starts a value that SOPS has encrypted.
const encryptedPrefix = "ENC["

// placeholderPattern matches ${VAR}, $(VAR), {{ var }}, and $VAR in capitals: pa$sword is no placeholder.
var placeholderPattern = lazy.Regexp(`\$\{[^{}]+\}|\$\([A-Za-z_][\w.-]*\)|\{\{.+?\}\}|\$[A-Z_][A-Z0-9_]+\b|^\$[A-Za-z_]\w*$`)

// blankPattern matches what an example leaves for its reader or for sed: <name>, __NAME__, %NAME%, [NAME], YOUR_NAME and CHANGE_ME.
var blankPattern = lazy.Regexp(`<[A-Za-z][\w .,'/-]*>|__[A-Za-z]\w*__|%[A-Z][A-Z_]{2,}%|@[A-Z][A-Z_]{2,}@|\[[A-Z][A-Z_-]+\]|` +
	`\b(YOUR|REPLACE|CHANGE|INSERT)[_-][A-Z][\w-]*|\b(\w+_)?PLACEHOLDER\w*|\b(CHANGE|REPLACE)ME\b`)

// notBlanks are what Go templates, kubectl and the server print in place of a value.
var notBlanks = []string{"<nil>", "<no value>", "<none>", "<secret contents redacted>", "<value omitted>"}

// variableName matches a name such as NODE_COUNT, which cannot be a slip for a number or for base64.
var variableName = lazy.Regexp(`^[A-Z]+(_[A-Z]+)+$`)

// standsForValue reports whether a text that does not fit its field will be replaced.
// A blank in a Secret does not count: people copy such a file and forget to fill it in.
func (r *review) standsForValue(text string) bool {
	if r.object.Type.Kind == "Secret" {
		return strings.HasPrefix(text, encryptedPrefix) || placeholderPattern().MatchString(text)
	}
	return hasPlaceholder(text) || variableName().MatchString(text)
}

// hasPlaceholder reports whether some of a text is filled in before it reaches the server.
func hasPlaceholder(text string) bool {
	return strings.HasPrefix(text, encryptedPrefix) || placeholderIn(text) != ""
}

// placeholderIn returns the first placeholder of a text, or "".
func placeholderIn(text string) string {
	if strings.ContainsAny(text, "${") {
		if found := placeholderPattern().FindString(text); found != "" {
			return found
		}
	}
	if !strings.ContainsAny(text, "<_%@[EY") {
		return ""
	}
	if found := blankPattern().FindString(text); !slices.Contains(notBlanks, found) {
		return found
	}
	return ""
}

// markUnknown records a field that could not be checked because its text has a placeholder.
func (r *review) markUnknown(field fieldpath.Path, text string) {
	if slices.Contains(r.object.Unknown, field) {
		return
	}
	r.object.Unknown = append(r.object.Unknown, field)
	if strings.HasPrefix(text, encryptedPrefix) {
		return
	}
	placeholder := "a placeholder"
	if !r.conceals(field) {
		placeholder = "the placeholder " + cmp.Or(placeholderIn(text), text)
	}
	r.report(finding.Draft{
		Rule:     ruleUnrendered,
		Severity: finding.Note,
		Message:  fmt.Sprintf("%s has %s in %s, so that field was not checked", r.subject(), placeholder, brief(field)),
		Help:     "to check it, fill in the placeholders and pipe the result to `podlint -`",
		At:       r.at(field),
	})
}

// awaitsValue reports whether the server refused a field that a chart leaves for the user to set, and marks it as unknown.
func (r *review) awaitsValue(c cause) bool {
	field := r.asWritten(c.field)
	if !r.object.Document.AwaitsValue(field) {
		return false
	}
	if !slices.Contains(r.object.Unknown, field) {
		r.object.Unknown = append(r.object.Unknown, field)
		r.report(finding.Draft{
			Rule:     ruleUnrendered,
			Severity: finding.Note,
			Message:  fmt.Sprintf("%s needs a value for %s, which the chart leaves empty", r.subject(), brief(field)),
			Help:     "give it with --values or --set, or in the configuration",
			At:       r.at(field),
		})
	}
	return true
}

// markPlaceholders marks each placeholder at or below a field, and reports whether there is one.
func (r *review) markPlaceholders(field fieldpath.Path) bool {
	found := false
	value, _ := lookup(r.written(), field)
	for path, text := range texts(field, value) {
		if hasPlaceholder(text) {
			r.markUnknown(r.asWritten(path), text)
			found = true
		}
	}
	return found
}

// placeholders returns every text of the object that has one, valid or not.
func (r *review) placeholders() map[fieldpath.Path]string {
	found := map[fieldpath.Path]string{}
	for path, text := range texts("", r.written()) {
		if hasPlaceholder(text) {
			found[path] = text
		}
	}
	return found
}

// neutraliseSelector takes the placeholders out of a workload's selector,
// because the server does not look at the pod template until the selector is valid.
func (r *review) neutraliseSelector(workload runtime.Object) {
	var selector *metav1.LabelSelector
	switch workload := workload.(type) {
	case *appsv1.Deployment:
		selector = workload.Spec.Selector
	case *appsv1.StatefulSet:
		selector = workload.Spec.Selector
	case *appsv1.DaemonSet:
		selector = workload.Spec.Selector
	case *appsv1.ReplicaSet:
		selector = workload.Spec.Selector
	}
	if selector == nil {
		return
	}
	before := len(selector.MatchLabels)
	maps.DeleteFunc(selector.MatchLabels, func(_, value string) bool { return hasPlaceholder(value) })
	if len(selector.MatchLabels) < before {
		r.markPlaceholders("spec.selector.matchLabels")
	}
}
