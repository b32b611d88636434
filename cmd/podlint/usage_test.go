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
	lintCommand().setup(flags)
	for _, name := range append(flagNames(flags), commandNames()...) {
		if !regexp.MustCompile(` ` + name + `[ ,.\n]`).MatchString(overview) {
			t.Errorf("%s is not mentioned", name)
		}
	}
}
