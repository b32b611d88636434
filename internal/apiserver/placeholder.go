package apiserver

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/finding"
)

// encryptedPrefix starts a value that SOPS has encrypted.
const encryptedPrefix = "ENC["

// placeholderPattern matches ${VAR}, $(VAR), {{ var }}, and $VAR in capitals: pa$sword is no placeholder.
var placeholderPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\$\{[^{}]+\}|\$\([A-Za-z_][\w.-]*\)|\{\{.+?\}\}|\$[A-Z_][A-Z0-9_]+\b|^\$[A-Za-z_]\w*$`)
})

// hasPlaceholder reports whether some of a text is filled in before it reaches the server.
func hasPlaceholder(text string) bool {
	return strings.HasPrefix(text, encryptedPrefix) || (strings.ContainsAny(text, "${") && placeholderPattern().MatchString(text))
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
		placeholder = "the placeholder " + placeholderPattern().FindString(text)
	}
	r.report(finding.Draft{
		Rule:     ruleUnrendered,
		Severity: finding.Note,
		Message:  fmt.Sprintf("%s has %s in %s, so that field was not checked", r.subject(), placeholder, brief(field)),
		Help:     "to check it, fill in the placeholders and pipe the result to `podlint -`",
		At:       r.at(field),
	})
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
