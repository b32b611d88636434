package main

import (
	"context"
	"errors"
	"os"

	"github.com/spf13/pflag"

	"github.com/podlint/podlint/internal/policy"
	"github.com/podlint/podlint/internal/report"
)

var rulesCommand = command{
	name:    "rules",
	summary: "List the rules.",
	setup: func(*pflag.FlagSet) action {
		return func(_ context.Context, operands []string) error {
			if len(operands) > 0 {
				return errors.New("rules takes no argument; to read about one rule, use podlint explain RULE")
			}
			rules, err := policy.Builtin()
			if err != nil {
				return err
			}
			return report.ListRules(os.Stdout, policy.Descriptions(rules))
		}
	},
}

var explainCommand = command{
	name:     "explain",
	operands: "RULE",
	summary:  "Say when a rule fires, when it stays quiet, and what to do about it.",
	setup: func(*pflag.FlagSet) action {
		return func(_ context.Context, operands []string) error {
			if len(operands) != 1 {
				return errors.New("explain takes one rule id; podlint rules lists them")
			}
			rules, err := policy.Builtin()
			if err != nil {
				return err
			}
			rule, err := policy.Find(rules, operands[0])
			if err != nil {
				return err
			}
			return report.ExplainRule(os.Stdout, rule.Rule)
		}
	},
}
