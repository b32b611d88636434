package shell

import (
	"slices"
	"testing"
)

// TestToolFiles holds that every entry loads, and uses only values that the analysis knows.
func TestToolFiles(t *testing.T) {
	index, err := loadTools(toolFiles)
	if err != nil {
		t.Fatal(err)
	}
	for name, entry := range index {
		checkBehaviour(t, name, entry.behaviour)
		for _, use := range entry.When {
			use.Args.matches("") // panics if it does not compile
			checkBehaviour(t, name, use.behaviour)
		}
	}
}

func checkBehaviour(t *testing.T, name string, does behaviour) {
	t.Helper()
	endings := []ending{"", endsUnknown, endsExits, endsLater, endsInput, endsSleeps, endsServes, endsIdles, endsForks}
	if !slices.Contains(endings, does.Ends) {
		t.Errorf("%s: unknown ending %q", name, does.Ends)
	}
	if does.Ends == endsForks && does.Advice == "" && does.Foreground == nil {
		t.Errorf("%s forks, and nothing says how to keep it in the foreground", name)
	}
	if config := does.Config; config != nil {
		for _, p := range []*pattern{config.Foreground, config.Background, config.Includes} {
			p.matches("")
		}
	}
	if paths := does.Paths; paths != nil {
		actions := []Action{paths.Each, paths.Last}
		for _, action := range paths.Flags {
			actions = append(actions, action)
		}
		for _, action := range actions {
			if !slices.Contains([]Action{"", Read, Write, Create, Remove, Chown, Chmod, Test}, action) {
				t.Errorf("%s: unknown action %q", name, action)
			}
		}
	}
	for _, spec := range []*endpoint{does.Dials, does.Binds} {
		if spec != nil && !slices.Contains([]string{"", "url", "host", "last"}, spec.Operands) {
			t.Errorf("%s: unknown operands %q", name, spec.Operands)
		}
	}
}

// TestForegroundArguments holds that the arguments which a fix adds do keep each daemon in the foreground.
func TestForegroundArguments(t *testing.T) {
	for name := range tools() {
		end := analyze([]string{name}).End
		if end == nil || end.Kind != Forks || end.Foreground == nil {
			continue
		}
		if fixed := analyze(append([]string{name}, end.Foreground...)).End; fixed == nil || fixed.Kind != Never {
			t.Errorf("%s %q: End = %+v", name, end.Foreground, fixed)
		}
	}
}
