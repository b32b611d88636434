package cluster

import "testing"

func TestExpandFollowsTheKubelet(t *testing.T) {
	e := &Environment{Env: []*Variable{
		(&Variable{Name: "A"}).take(entry{value: "old", known: true}),
		(&Variable{Name: "A"}).take(entry{value: "1", known: true}),
		(&Variable{Name: "PASSWORD"}).take(entry{value: "hunter2", known: true, secret: true}),
	}}
	for text, want := range map[string]string{
		"$(A)-$(A)":    "1-1",
		"$$(A)":        "$(A)",
		"$$$(A)":       "$1",
		"$(date) $(A)": "$(date) 1",
		"$A ${A} $":    "$A ${A} $",
		"$(A":          "$(A",
		"$(PASSWORD)":  "${PASSWORD}",
	} {
		if got := expand(text, e.expansion); got != want {
			t.Errorf("expand(%q) = %q, want %q", text, got, want)
		}
	}
}
