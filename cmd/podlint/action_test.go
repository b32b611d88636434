package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"sigs.k8s.io/yaml"
)

// TestAction runs the lint step of the GitHub action, as lint.sh.
func TestAction(t *testing.T) {
	params := scriptParams(t, "testdata/action")
	script, setup := actionStep(t, "lint"), params.Setup
	params.Setup = func(env *testscript.Env) error {
		if err := os.WriteFile(filepath.Join(env.WorkDir, "lint.sh"), []byte(script), 0o644); err != nil {
			return err
		}
		return setup(env)
	}
	testscript.Run(t, params)
}

// actionStep returns the script of a step, having checked that no step has an input spliced into its own.
func actionStep(t *testing.T, id string) string {
	t.Helper()
	data, err := os.ReadFile("../../action.yml")
	if err != nil {
		t.Fatal(err)
	}
	var action struct {
		Runs struct{ Steps []struct{ ID, Run string } }
	}
	if err := yaml.Unmarshal(data, &action); err != nil {
		t.Fatal(err)
	}
	script := ""
	for _, step := range action.Runs.Steps {
		if strings.Contains(step.Run, "${{") {
			t.Errorf("an expression is spliced into a script:\n%s", step.Run)
		}
		if step.ID == id {
			script = step.Run
		}
	}
	return script
}
