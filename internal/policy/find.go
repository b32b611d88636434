package policy

import (
	"fmt"
	"slices"

	"github.com/podlint/podlint/internal/suggest"
)

// CheckName fails for a name that is no rule's id, no group, and not "all".
func CheckName(rules []*Rule, name string) error {
	var names []string
	for _, rule := range rules {
		names = append(names, rule.Names()...)
	}
	if slices.Contains(names, name) {
		return nil
	}
	return fmt.Errorf("unknown rule or group %q%s", name, suggest.DidYouMean(name, names))
}

// Find returns the rule that has this id.
func Find(rules []*Rule, id string) (*Rule, error) {
	ids := make([]string, len(rules))
	for i, rule := range rules {
		if rule.ID == id {
			return rule, nil
		}
		ids[i] = rule.ID
	}
	return nil, fmt.Errorf("unknown rule %q%s", id, suggest.DidYouMean(id, ids))
}
