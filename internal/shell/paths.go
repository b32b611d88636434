package shell

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// pathSpec says which of a tool's arguments are paths, and what it does to them.
type pathSpec struct {
	// Each applies to the operands after the first Skip, except that Last applies to the last of several.
	Skip int    `yaml:"skip"`
	Each Action `yaml:"each"`
	Last Action `yaml:"last"`
	// Script is set if the first operand is a script to read, where it has an extension.
	Script bool `yaml:"script"`
	// Flags gives the action on each flag's value.
	Flags map[string]Action `yaml:"flags"`
}

var scriptName = newPattern(`^\S+\.(py|[cm]?js|rb|pl|php)$`)

func (a *analyzer) useOperands(program string, does behaviour, opts options, s scope) {
	spec := does.Paths
	if spec == nil {
		return
	}
	for _, f := range opts.flags {
		if action, ok := spec.Flags[f.name]; ok && f.value != nil {
			a.usePath(*f.value, PathUse{Action: action, Program: program}, s)
		}
	}
	if len(opts.operands) <= spec.Skip {
		return
	}
	if first := opts.operands[0]; spec.Script && scriptName.matches(first.text) {
		a.usePath(first, PathUse{Action: Read, Program: program}, s)
	}
	use := PathUse{Program: program, Recursive: opts.has([]string{"-R", "-r", "--recursive"})}
	if first := opts.operands[0]; first.known && spec.Skip > 0 {
		switch {
		case spec.Each == Chmod:
			use.Mode = first.text
		case program == "chgrp":
			use.Owner = ":" + first.text
		case spec.Each == Chown:
			use.Owner = first.text
		}
	}
	for i := spec.Skip; i < len(opts.operands); i++ {
		use.Action = spec.Each
		if spec.Last != "" && i > 0 && i == len(opts.operands)-1 {
			use.Action = spec.Last
		}
		if use.Action != "" {
			a.checkGlob(program, opts.operands[i], s)
			a.usePath(opts.operands[i], use, s)
		}
	}
}

// usePath adds a PathUse for a word, if enough of it is known.
func (a *analyzer) usePath(target word, use PathUse, s scope) {
	name := target.text[:target.prefix]
	if use.Within = target.prefix < len(target.text); use.Within {
		name = name[:strings.LastIndexByte(name, '/')+1]
	}
	if use.Action == Write {
		a.run.Installs = a.run.Installs || strings.Contains(target.text, "bin") || !target.known
	}
	if name == "-" || strings.Contains(name, ":") || name == "" && (!target.known || !use.Within) {
		return
	}
	if use.Path = s.resolve(name); !path.IsAbs(use.Path) || isStream(use.Path) {
		return
	}
	use.Source, use.AfterOpaque, use.OtherUser = target.source, a.run.Opaque, s.switched
	use.Conditional, use.OnFailure = s.conditional, s.onFailure
	a.run.Paths = append(a.run.Paths, use)
	if use.Action == Write && (strings.HasPrefix(use.Path, "/proc/sys/") || strings.HasPrefix(use.Path, "/sys/")) && !a.mounted(use.Path) {
		a.run.Needs = append(a.run.Needs, Need{
			Privilege: "privileged", Program: use.Program, Source: use.Source,
			Conditional: s.conditional, OnFailure: s.onFailure,
		})
	}
}

func isStream(name string) bool {
	return slices.Contains([]string{"/dev/null", "/dev/stdin", "/dev/stdout", "/dev/stderr"}, name)
}

// redirect walks a statement's redirections, and returns the scope that they give it.
func (a *analyzer) redirect(redirects []*syntax.Redirect, s scope) scope {
	for _, redirect := range redirects {
		var action Action
		switch redirect.Op {
		case syntax.RdrOut, syntax.AppOut, syntax.RdrAll, syntax.AppAll, syntax.RdrClob, syntax.RdrInOut:
			action = Write
		case syntax.RdrIn:
			action, s.fed = Read, true
		case syntax.Hdoc, syntax.DashHdoc, syntax.WordHdoc:
			s.fed = true
			if redirect.Hdoc != nil {
				a.noteSettings([]word{a.expand(redirect.Hdoc, s.failing(Ignored))})
			}
			continue
		default:
			continue
		}
		target := a.expand(redirect.Word, s.failing(Ignored))
		if address, ok := strings.CutPrefix(target.text, "/dev/tcp/"); ok {
			host, port, _ := strings.Cut(address, "/")
			a.addDial(Dial{Host: host, Port: portNumber(port), Program: s.script.shell, Source: target.source}, s)
			continue
		}
		a.usePath(target, PathUse{Action: action}, s)
	}
	return s
}
