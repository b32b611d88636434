package main

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"
)

const examples = `Examples:
  podlint                              lint this folder, its charts and kustomizations
  podlint -f sarif -o podlint.sarif .  also write a report for code scanning
Exit codes: 0 nothing at or above --fail-on, 1 findings, 2 podlint could not do its job.
`

func (c command) usage(flags *pflag.FlagSet) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n\nUsage: %s\n", c.summary, strings.Join(strings.Fields("podlint "+c.name+" "+c.operands), " "))
	if c.name == "" {
		var others []string
		for _, other := range subcommands() {
			others = append(others, other.name)
		}
		fmt.Fprintf(&text, "       podlint %s [--help]\n", strings.Join(others, " | "))
	}
	if flags.HasFlags() {
		text.WriteString("\n" + flags.FlagUsages())
	}
	if c.name == "" {
		text.WriteString("\n" + examples)
	}
	return text.String()
}
