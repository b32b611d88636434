package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"github.com/podlint/podlint/internal/suggest"
)

func newFlagSet() *pflag.FlagSet {
	flags := pflag.NewFlagSet("podlint", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.SetOutput(io.Discard)
	return flags
}

// withSuggestion rewords pflag's errors as one line that says what may have been meant.
func withSuggestion(err error, flags *pflag.FlagSet) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fmt.Errorf("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
	}
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	if hint := suggest.DidYouMean("--"+unknown.GetSpecifiedName(), flagNames(flags)); hint != "" {
		return fmt.Errorf("%w%s", err, hint)
	}
	return fmt.Errorf("%w; see podlint --help", err)
}

func flagNames(flags *pflag.FlagSet) []string {
	var names []string
	flags.VisitAll(func(flag *pflag.Flag) {
		if !flag.Hidden {
			names = append(names, "--"+flag.Name)
		}
	})
	return names
}

// choice is a flag that takes one of a few words.
type choice struct {
	value   *string
	allowed []string
}

func choiceFlag(flags *pflag.FlagSet, value *string, name, shorthand, usage string, allowed []string) {
	flags.VarP(&choice{value, allowed}, name, shorthand, usage)
}

func (c *choice) String() string { return *c.value }

func (*choice) Type() string { return "word" }

func (c *choice) Set(value string) error {
	*c.value = value
	return suggest.OneOf(value, c.allowed)
}

// trimmed forgives the spaces in "a, b".
func trimmed(words []string) []string {
	var kept []string
	for _, word := range words {
		if word = strings.TrimSpace(word); word != "" {
			kept = append(kept, word)
		}
	}
	return kept
}
