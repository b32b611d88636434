package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/podlint/podlint/internal/config"
	"github.com/podlint/podlint/internal/lint"
	"github.com/podlint/podlint/internal/report"
)

func lintCommand() command {
	return command{setup: func(flags *pflag.FlagSet) action {
		l := &linter{format: "text"}
		choiceFlag(flags, &l.format, "format", "f", "the report's `FORMAT`", report.Formats())
		flags.StringVarP(&l.output, "output", "o", "", "write that format to `FILE`, and text to the terminal")
		choiceFlag(flags, &l.given.MinSeverity, "min-severity", "", "show findings from this `LEVEL`", config.Severities)
		choiceFlag(flags, &l.given.FailOn, "fail-on", "", "exit 1 from this `LEVEL`", config.Thresholds)
		flags.StringSliceVar(&l.options.Switches.Enable, "enable", nil, "turn on `RULES`: ids, groups or all")
		flags.StringSliceVar(&l.options.Switches.Disable, "disable", nil, "turn off `RULES`")
		flags.StringVar(&l.given.Baseline, "baseline", "", "hide the findings that `FILE` records")
		flags.StringVar(&l.options.WriteBaseline, "write-baseline", "", "record today's findings in `FILE`")
		l.declareFixes(flags)
		l.declareWorld(flags)
		flags.BoolVar(&l.version, "version", false, "print the version")
		return l.run
	}}
}

// linter holds the flags of the default command.
type linter struct {
	settings
	fixer
	format, output string
	version        bool
}

func (l *linter) run(ctx context.Context, paths []string) error {
	if l.version {
		_, err := fmt.Println("podlint", releaseVersion())
		return err
	}
	if err := mistypedCommand(paths); err != nil {
		return err
	}
	options, err := l.resolve(ctx, paths)
	if err != nil {
		return err
	}
	status := showStatus(os.Stderr)
	options.Progress = status
	result, err := l.lint(ctx, options)
	status.clear()
	if err != nil {
		return err
	}
	if result.SawNothing() {
		return options.NothingFound()
	}
	result.Version = releaseVersion()
	if err := errors.Join(append(result.Failures, l.write(result))...); err != nil {
		return err
	}
	if file := options.WriteBaseline; file != "" && filepath.Clean(file) != options.Config.Baseline {
		progress("Wrote %s. To use it, pass --baseline, or set `baseline: %[1]s` in .podlint.yaml.", file)
	}
	if result.Fails {
		return errFindings
	}
	return nil
}

func (l *linter) write(result *lint.Result) error {
	var options report.Options
	if repository := config.Nearest([]string{"."}, ".git"); repository != "" {
		options.Root = filepath.Dir(repository)
	}
	format := l.format
	if l.output != "" {
		var file bytes.Buffer
		if err := report.Write(&file, format, &result.Report, options); err != nil {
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
	return report.Write(os.Stdout, format, &result.Report, options)
}
