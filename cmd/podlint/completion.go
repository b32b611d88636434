package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/podlint/podlint/internal/policy"
	"github.com/podlint/podlint/internal/suggest"
)

// completionScripts ask `podlint completion --words -- ARG...` what may come next, and offer files if it says nothing.
var completionScripts = map[string]string{
	"bash": `_podlint() {
  local IFS=$'\n'
  COMPREPLY=($(podlint completion --words -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
}
complete -o default -F _podlint podlint
`,
	"zsh": `#compdef podlint
_podlint() {
  local -a choices
  choices=(${(f)"$(podlint completion --words -- "${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#choices )); then compadd -a choices; else _files; fi
}
compdef _podlint podlint
`,
	"fish": `function __podlint_words
  set -l word (commandline -ct)
  podlint completion --words -- (commandline -opc)[2..] "$word" 2>/dev/null
end
complete -c podlint -a '(__podlint_words)'
`,
	"powershell": `Register-ArgumentCompleter -Native -CommandName podlint -ScriptBlock {
  param($word, $command)
  $words = @($command.CommandElements | Select-Object -Skip 1 | ForEach-Object { "$_" })
  if (-not $word) { $words += ' ' }
  podlint completion --words '--' @words
}
`,
}

func completionCommand() command {
	return command{
		name:     "completion",
		operands: strings.Join(shells(), " | "),
		summary:  "Print a script that completes podlint's arguments, as in: source <(podlint completion bash)",
		setup: func(flags *pflag.FlagSet) action {
			words := flags.Bool("words", false, "print what the last of the arguments may become")
			return func(_ context.Context, operands []string) error {
				if *words {
					return printCompletions(operands)
				}
				if len(operands) != 1 {
					return errors.New("completion takes one shell: " + strings.Join(shells(), ", "))
				}
				fmt.Print(completionScripts[operands[0]])
				return suggest.OneOf(operands[0], shells())
			}
		},
	}
}

func shells() []string { return slices.Sorted(maps.Keys(completionScripts)) }

func printCompletions(args []string) error {
	if len(args) == 0 {
		args = []string{""}
	}
	before, word := args[:len(args)-1], strings.TrimSpace(args[len(args)-1])
	choices, err := choicesAfter(before, word)
	slices.Sort(choices)
	for _, choice := range slices.Compact(choices) {
		if strings.HasPrefix(choice, word) {
			fmt.Println(choice)
		}
	}
	return err
}

func choicesAfter(before []string, word string) ([]string, error) {
	chosen, _ := chooseCommand(before)
	flags := newFlagSet()
	chosen.setup(flags)
	var choices []string
	switch pending := pendingFlag(flags, before); {
	case pending != nil && (pending.Name == "enable" || pending.Name == "disable"):
		return ruleNames(func(rule *policy.Rule) []string { return rule.Names() })
	case pending != nil:
		if c, ok := pending.Value.(*choice); ok {
			choices = slices.Clone(c.allowed)
		}
	case strings.HasPrefix(word, "-"):
		choices = flagNames(flags)
	case chosen.name == explainCommand.name:
		return ruleNames(func(rule *policy.Rule) []string { return []string{rule.ID} })
	case chosen.name == "completion":
		choices = shells()
	case len(before) == 0 && word != "":
		choices = commandNames()
	}
	return choices, nil
}

// pendingFlag returns the last argument's flag, if that waits for its value.
func pendingFlag(flags *pflag.FlagSet, args []string) *pflag.Flag {
	var pending *pflag.Flag
	flags.VisitAll(func(flag *pflag.Flag) {
		if n := len(args); n > 0 && flag.NoOptDefVal == "" && (args[n-1] == "--"+flag.Name || flag.Shorthand != "" && args[n-1] == "-"+flag.Shorthand) {
			pending = flag
		}
	})
	return pending
}

func ruleNames(namesOf func(*policy.Rule) []string) ([]string, error) {
	rules, err := policy.Builtin()
	var names []string
	for _, rule := range rules {
		names = append(names, namesOf(rule)...)
	}
	return names, err
}
