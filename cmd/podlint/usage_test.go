package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestOverviewFitsOneScreenAndIsComplete(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(overview), "\n")
	if len(lines) >= 24 {
		t.Errorf("%d lines", len(lines))
	}
	for _, line := range lines {
		if len(line) > 80 {
			t.Errorf("too wide: %s", line)
		}
	}
	flags := newFlagSet()
	lintCommand.setup(flags)
	names := flagNames(flags)
	for _, c := range subcommands() {
		names = append(names, c.name)
	}
	for _, name := range names {
		if !regexp.MustCompile(` ` + name + `[ ,.\n]`).MatchString(overview) {
			t.Errorf("%s is not mentioned", name)
		}
	}
}
