package policy

import (
	"fmt"
	"slices"

	"github.com/podlint/podlint/internal/suggest"
)

// everyRule is the name that stands for all groups.
const everyRule = "all"

// Switches turns rules on and off by id, by group, or with "all".
type Switches struct {
	Enable  []string
	Disable []string
}

// Select returns the rules that run. Later switches win over earlier ones; within
// one, an id wins over a group, a group over "all", and Disable over Enable.
func Select(rules []*Rule, layers ...Switches) ([]*Rule, error) {
	for _, switches := range layers {
		for _, name := range slices.Concat(switches.Enable, switches.Disable) {
			if err := CheckName(rules, name); err != nil {
				return nil, err
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(rules), func(rule *Rule) bool { return !rule.enabled(layers) }), nil
}

func (r *Rule) enabled(layers []Switches) bool {
	enabled := !r.OptIn
	for _, switches := range layers {
		for _, name := range []string{everyRule, r.Group, r.ID} {
			enabled = (enabled || slices.Contains(switches.Enable, name)) && !slices.Contains(switches.Disable, name)
		}
	}
	return enabled
}

// CheckName fails for a name that is no rule's id, no group, and not "all".
func CheckName(rules []*Rule, name string) error {
	names := []string{everyRule}
	for _, rule := range rules {
		names = append(names, rule.ID, rule.Group)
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
