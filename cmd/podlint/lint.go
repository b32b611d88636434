package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/lint"
	"github.com/podlint/podlint/internal/report"
)

const never = "never"

var lintCommand = command{
	operands: "[flags] [PATH... | -]",
	summary:  "podlint finds why Kubernetes manifests would not run.",
	setup: func(flags *pflag.FlagSet) action {
		l := &linter{}
		l.format = choiceFlag(flags, "format", "f", "`FORMAT`: "+strings.Join(report.Formats(), ", "), report.Formats()...)
		flags.StringVarP(&l.output, "output", "o", "", "write that format to `FILE`, and text to the terminal")
		l.minSeverity = choiceFlag(flags, "min-severity", "", "show findings from `LEVEL`: error, warning, note", "warning", "error", "note")
		l.failOn = choiceFlag(flags, "fail-on", "", "exit 1 from `LEVEL`, or never", "warning", "error", "note", never)
		l.declareFixes(flags)
		l.declareRules(flags)
		l.declareWorld(flags)
		flags.BoolVar(&l.version, "version", false, "print the version")
		return l.run
	},
}

// linter holds the flags of the default command.
type linter struct {
	settings
	fixer
	format, minSeverity, failOn *string
	output                      string
	version                     bool
}

func (l *linter) run(ctx context.Context, paths []string) error {
	if l.version {
		_, err := fmt.Println("podlint", releaseVersion())
		return err
	}
	options, err := l.resolve(paths)
	if err != nil {
		return err
	}
	if options.MinSeverity, err = finding.ParseSeverity(*l.minSeverity); err != nil {
		return err
	}
	result, err := l.lint(ctx, options)
	if err != nil {
		return err
	}
	if s := result.Summary; s.Objects == 0 && !result.Reaches(finding.Note) && len(s.NotManifests)+len(result.Failures) == 0 {
		return fmt.Errorf("no Kubernetes object in %s", strings.Join(options.Paths, ", "))
	}
	result.Version = releaseVersion()
	if err := errors.Join(append(result.Failures, l.write(result))...); err != nil {
		return err
	}
	if threshold, err := finding.ParseSeverity(*l.failOn); err == nil && result.Reaches(threshold) {
		return errFindings
	}
	return nil
}

func (l *linter) write(result *lint.Result) error {
	r := &result.Report
	options := report.Options{Root: repositoryRoot()}
	format := *l.format
	if l.output != "" {
		var file bytes.Buffer
		if err := report.Write(&file, format, r, options); err != nil {
			return err
		}
		if err := os.WriteFile(l.output, file.Bytes(), 0o644); err != nil {
			return fmt.Errorf("--output: %w", err)
		}
		format = "text"
	}
	if l.diff {
		return writeDiff(result)
	}
	options.Color = report.UseColor(os.Stdout)
	return report.Write(os.Stdout, format, r, options)
}
