package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// TestReadmeShowsRealOutput runs the README's first command, with this binary in place of `go run`.
func TestReadmeShowsRealOutput(t *testing.T) {
	readme, err := os.ReadFile("../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	between := func(start, end string) string {
		_, rest, found := strings.Cut(string(readme), start)
		if !found {
			t.Fatalf("the README has no %q", start)
		}
		text, _, _ := strings.Cut(rest, end)
		return text
	}
	command := exec.CommandContext(t.Context(), "podlint", strings.Fields(between("go run ./cmd/podlint", "#"))...)
	command.Dir = "../.."
	got, err := command.CombinedOutput()
	if want := between("```text\n", "```"); err != nil || string(got) != want {
		t.Errorf("got (%v):\n%s\nThe README shows:\n%s", err, got, want)
	}
}
