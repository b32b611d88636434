package shell

import (
	"path"
	"slices"
	"strings"
)

// unwrap walks the command that a wrapper runs.
func (a *analyzer) unwrap(w *wrapper, argv []word, opts options, s scope) flow {
	s.switched = s.switched || w.SwitchesUser
	if text, ok := opts.value(w.Script); ok {
		shell := literal("sh")
		shell.source = argv[0].source
		if !text.known && s.script != nil {
			return a.unknownProgram(argv)
		}
		return a.interpret(&script{text: text.text, origin: text.source}, s.subprocess([]word{shell})).asProcess()
	}
	inner := opts.operands[min(w.Skip, len(opts.operands)):]
	if w.Entrypoint {
		a.assumed = a.assumed || !a.cmd.KnownImage
		inner = argv[1:]
	}
	if w.After != "" {
		inner = nil
		if i := slices.IndexFunc(argv, func(arg word) bool { return arg.text == w.After }); i > 0 {
			inner = argv[i+1:]
		}
	}
	if w.Assigns {
		s.process = s.child()
		inner = a.takeAssignments(inner, s)
	}
	switch {
	case len(inner) == 0 && w.Alone != "":
		return a.ending(behaviour{Ends: w.Alone}, argv, opts, s)
	case len(inner) == 0 || len(w.Script) > 0 || strings.HasPrefix(inner[0].text, "-") || w.Entrypoint && isDocument(inner[0].text):
		return a.undescribed(argv, s)
	}
	result := a.start(inner, s)
	if w.Limits && result.span > finite {
		result.span = finite
	}
	return result
}

// isDocument reports whether an entrypoint is likely to hand a file to its image's own program, and not to execute it.
func isDocument(name string) bool {
	return slices.Contains([]string{".conf", ".cfg", ".cnf", ".ini", ".json", ".toml", ".yaml", ".yml", ".js", ".mjs", ".cjs"}, path.Ext(name))
}

// takeAssignments sets the NAME=value words that start argv, and returns the rest.
func (a *analyzer) takeAssignments(argv []word, s scope) []word {
	for len(argv) > 0 {
		name, _, ok := strings.Cut(argv[0].text, "=")
		if !ok {
			break
		}
		a.run.Installs = a.run.Installs || name == "PATH"
		s.set(name, argv[0].from(len(name)+1))
		argv = argv[1:]
	}
	return argv
}
