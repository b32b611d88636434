package suggest

import (
	"slices"
	"testing"
)

func TestClosest(t *testing.T) {
	fields := []string{"containers", "initContainers", "volumes", "name", "image"}
	for word, want := range map[string][]string{
		"contaniers": {"containers"},
		"Containers": {"containers"},
		"volume":     {"volumes"},
		"naem":       {"name"},
		"replicas":   nil,
	} {
		if got := Closest(word, fields); !slices.Equal(got, want) {
			t.Errorf("Closest(%q) = %v, want %v", word, got, want)
		}
	}
}

func TestTypos(t *testing.T) {
	for _, c := range []struct {
		a, b string
		typo bool
	}{
		{"orders", "odrers", true},
		{"orders", "order", true},
		{"app-config", "app_config", true},
		{"app-config", "app-confg", true},
		{"shop49", "shpo49", true},
		{"shop49", "shop48", false},
		{"db-ro", "db-rw", false},
		{"zone-a", "zone-b", false},
		{"redis", "redis-x", false},
		{"api", "app", false},
		{"orders", "orders", false},
		{"frontend", "backend", false},
	} {
		if got := IsTypo(c.a, c.b); got != c.typo {
			t.Errorf("IsTypo(%q, %q) = %v", c.a, c.b, got)
		}
		if got := NewIndex(slices.Values([]string{c.b})).Typos(c.a); (len(got) == 1) != c.typo {
			t.Errorf("index of %q finds %v for %q", c.b, got, c.a)
		}
	}
}
