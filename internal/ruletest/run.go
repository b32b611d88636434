package ruletest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/lint"
	"github.com/podlint/podlint/internal/policy"
)

const (
	apiGroup = "api"
	// imagesFile, in a case that is a folder, is read like --images.
	imagesFile = "images.json"
)

// Complete fails unless one of the cases fires and one stays quiet.
func Complete(cases []*Case) error {
	if !slices.ContainsFunc(cases, (*Case).Fires) {
		return errors.New("no case fires: mark a line of broken.yaml with `# want: error`, `warning` or `note`")
	}
	if !slices.ContainsFunc(cases, func(c *Case) bool { return !c.Fires() }) {
		return errors.New("no case stays quiet: add a fixed.yaml")
	}
	return nil
}

// Check runs one of the rules on the case, and returns each way in which it did not do what the case says.
func (c *Case) Check(ctx context.Context, rule *policy.Rule, rules []*policy.Rule) (err error) {
	folder, err := os.MkdirTemp("", "podlint-case-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	if err := c.write(folder); err != nil {
		return err
	}
	options := c.options(folder, rule, rules)
	result, err := lint.Run(ctx, options)
	if err != nil {
		return err
	}
	problems := slices.Concat(result.Failures, c.compare(folder, rule, result.Findings))
	if result.Summary.Objects == 0 && rule.Group != apiGroup {
		problems = append(problems, errors.New("the case holds no Kubernetes object"))
	}
	options.Exhaustive = true
	exhaustive, err := lint.Run(ctx, options)
	if err == nil && !reflect.DeepEqual(exhaustive.Findings, result.Findings) {
		err = errors.New("the findings change when the rule is given every subject and fact: " +
			"its needs leave out a subject that it fires on, or it reads a fact without naming it")
	}
	return errors.Join(append(problems, err)...)
}

func (c *Case) write(folder string) error {
	for name, text := range c.files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}

func (c *Case) options(folder string, rule *policy.Rule, rules []*policy.Rule) lint.Options {
	options := lint.Options{
		Paths:             []string{folder},
		ClosedWorld:       c.given.ClosedWorld,
		Namespace:         c.given.Namespace,
		KubernetesVersion: c.given.KubernetesVersion,
		Rules: slices.DeleteFunc(slices.Clone(rules), func(other *policy.Rule) bool {
			return other != rule && other.Group != apiGroup && !slices.Contains(rule.YieldsTo, other.ID)
		}),
	}
	if _, found := c.files[imagesFile]; found {
		options.Images = filepath.Join(folder, imagesFile)
	}
	return options
}

func (c *Case) compare(folder string, rule *policy.Rule, findings []finding.Finding) []error {
	var problems []error
	met := map[want]bool{}
	for _, f := range findings {
		file := strings.TrimPrefix(f.Location.File, filepath.ToSlash(folder)+"/")
		// A case that the API server refuses would stay quiet for the wrong reason.
		refused := f.Group == apiGroup && f.Severity == finding.Error && rule.Group != apiGroup && !c.given.Invalid
		if f.Rule != rule.ID && !refused {
			continue
		}
		if i := slices.IndexFunc(c.wants, func(w want) bool { return w.metBy(file, f) }); i >= 0 && !refused && !met[c.wants[i]] {
			met[c.wants[i]] = true
		} else {
			problems = append(problems, fmt.Errorf("%s:%d: unexpected %s[%s]: %s", file, f.Location.Line, f.Severity, f.Rule, f.Message))
		}
	}
	for _, w := range c.wants {
		if !met[w] {
			problems = append(problems, fmt.Errorf("%s:%d: missing %s", w.file, w.line, strings.TrimSpace(w.severity+" "+w.text)))
		}
	}
	return problems
}

func (w want) metBy(file string, f finding.Finding) bool {
	return w.file == file && w.line == f.Location.Line && w.severity == f.Severity.String() &&
		(strings.Contains(f.Message, w.text) || strings.Contains(f.Help, w.text))
}
