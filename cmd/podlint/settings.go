package main

import (
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/podlint/podlint/internal/image/lock"
	"github.com/podlint/podlint/internal/lint"
	"github.com/podlint/podlint/internal/policy"
)

// settings are the flags that several commands share.
type settings struct {
	options  lint.Options
	switches policy.Switches
}

func (s *settings) declareRules(flags *pflag.FlagSet) {
	flags.StringSliceVar(&s.switches.Enable, "enable", nil, "turn on `RULES`: ids, groups or all")
	flags.StringSliceVar(&s.switches.Disable, "disable", nil, "turn off `RULES`")
}

func (s *settings) declareWorld(flags *pflag.FlagSet) {
	o := &s.options
	flags.StringVar(&o.KubernetesVersion, "kubernetes-version", "", "the cluster's `VERSION`, such as 1.34")
	flags.StringVarP(&o.Namespace, "namespace", "n", "", "the `NAME` of the namespace of objects that have none")
	flags.BoolVar(&o.ClosedWorld, "closed-world", false, "the files are the whole cluster: what is absent is an error")
	flags.BoolVar(&o.NoContext, "no-context", false, "read named files without the manifests around them")
	flags.StringVar(&o.NodePortRange, "node-port-range", "", "the cluster's node ports, as `FIRST-LAST`")
	flags.StringVar(&o.Images, "images", "", "a lock or docker image inspect `FILE` (default podlint.lock)")
	flags.StringArrayVar(&o.CRDs, "crds", nil, "validate custom resources against the CRDs in `PATH`")
	flags.StringArrayVar(&o.ValueFiles, "values", nil, "a `FILE` of Helm values")
	flags.StringArrayVar(&o.Set, "set", nil, "a Helm value, as `KEY=VALUE`")
}

// resolve turns the flags and the paths into the options of a run.
func (s *settings) resolve(paths []string) (lint.Options, error) {
	options := s.options
	options.Paths, options.Stdin = paths, os.Stdin
	if len(paths) == 0 {
		options.Paths = []string{"."}
	}
	if _, err := os.Stat(lock.DefaultName); err == nil && options.Images == "" {
		options.Images = lock.DefaultName
	}
	rules, err := policy.Builtin()
	if err != nil {
		return options, err
	}
	options.Rules, err = policy.Select(rules, policy.Switches{Enable: trimmed(s.switches.Enable), Disable: trimmed(s.switches.Disable)})
	return options, err
}

// repositoryRoot returns the git root above the working directory, or "".
func repositoryRoot() string {
	folder, err := os.Getwd()
	for err == nil && folder != filepath.Dir(folder) {
		if _, missing := os.Stat(filepath.Join(folder, ".git")); missing == nil {
			return folder
		}
		folder = filepath.Dir(folder)
	}
	return ""
}
