package policy

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/podlint/podlint/internal/cluster"
	"github.com/podlint/podlint/internal/jsonview"
)

// need is one item of a rule's needs: conditions of which one must hold, written "a | b".
type need []condition

// condition is "some.fact", "some.fact = value", or either after "not".
type condition struct {
	pattern jsonview.Pattern
	test    func(reflect.Value) bool
	negated bool
}

func parseNeed(text string, subjects []string) (need, error) {
	var n need
	for part := range strings.SplitSeq(text, "|") {
		part, negated := strings.CutPrefix(strings.TrimSpace(part), "not ")
		fact, wanted, compares := strings.Cut(part, " = ")
		c := condition{jsonview.ParsePattern(fact), func(reflect.Value) bool { return true }, negated}
		if compares {
			c.test = func(value reflect.Value) bool { return hasText(value, wanted) }
		}
		if !slices.ContainsFunc(subjects, func(kind string) bool { return c.pattern.Missing(cluster.FactsType(kind)) == "" }) {
			return nil, fmt.Errorf("the rule's subject has no fact %q", fact)
		}
		n = append(n, c)
	}
	return n, nil
}

func hasText(value reflect.Value, text string) bool {
	if value.Kind() == reflect.String {
		return value.String() == text
	}
	return fmt.Sprint(value) == text
}

func (n need) metBy(facts reflect.Value) bool {
	return slices.ContainsFunc(n, func(c condition) bool { return c.pattern.Any(facts, c.test) != c.negated })
}

// mayFire is the cheap test that spares most rules from running on most subjects.
func (r *Rule) mayFire(facts reflect.Value) bool {
	for _, n := range r.needs {
		if !n.metBy(facts) {
			return false
		}
	}
	return true
}
