package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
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
	var names []string
	flags.VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
	if hint := suggest.DidYouMean("--"+unknown.GetSpecifiedName(), names); hint != "" {
		return fmt.Errorf("%w%s", err, hint)
	}
	return fmt.Errorf("%w; see podlint --help", err)
}

// choice is a flag that takes one of a few words.
type choice struct {
	value   string
	allowed []string
}

func choiceFlag(flags *pflag.FlagSet, name, shorthand, usage string, allowed ...string) *string {
	c := &choice{value: allowed[0], allowed: allowed}
	flags.VarP(c, name, shorthand, usage)
	return &c.value
}

func (c *choice) String() string { return c.value }

func (*choice) Type() string { return "word" }

func (c *choice) Set(value string) error {
	if !slices.Contains(c.allowed, value) {
		return fmt.Errorf("%q is not one of %s%s", value, strings.Join(c.allowed, ", "), suggest.DidYouMean(value, c.allowed))
	}
	c.value = value
	return nil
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
