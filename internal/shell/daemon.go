package shell

import (
	"path"
	"slices"
	"strings"
)

// configuration is a file that decides whether a daemon stays in the foreground.
type configuration struct {
	// Flags name the file; without them it is Default, or else the first operand.
	Flags   words  `yaml:"flags"`
	Default string `yaml:"default"`
	// Foreground and Background match a file that makes the daemon do so.
	Foreground *pattern `yaml:"foreground"`
	Background *pattern `yaml:"background"`
	// Includes matches a file that takes such settings from others.
	Includes *pattern `yaml:"includes"`
}

// configure returns what a daemon does in the light of its configuration file.
func (a *analyzer) configure(does behaviour, opts options, s scope) behaviour {
	config := does.Config
	file, ok := opts.value(config.Flags)
	switch {
	case ok:
	case config.Default != "":
		file = literal(config.Default)
	case len(opts.operands) > 0:
		file = opts.operands[0]
	}
	name := s.resolve(file.text)
	content, read := a.readFile(name)
	if !read || !file.known {
		if does.Ends == endsForks && (a.settled || !file.known || a.mounted(name) || a.copiedTo(name)) {
			does.Ends = endsUnknown
		}
		return does
	}
	does.Config = nil
	switch {
	case config.Foreground.matches(content):
		does.Ends = endsServes
	case config.Includes.matches(content):
		does.Ends = endsUnknown
	case config.Background.matches(content):
		does.Ends = endsForks
	}
	return does
}

// RunsAgent reports whether an image is by its name a proxy or agent that never ends, given these arguments.
func RunsAgent(imageName string, args []string) bool {
	known := lookup(imageName)
	if known == nil || !known.Agent || len(args) > 0 && subcommand.matches(args[0]) {
		return false
	}
	argv := make([]word, len(args))
	for i, arg := range args {
		argv[i] = literal(arg)
	}
	return known.behaviourFor(known.parse(argv)).Ends == endsServes
}

var subcommand = newPattern(`^(/|[a-z][a-z-]*$)`)

// copiedTo reports whether the script has written the file, or put something in its directory.
func (a *analyzer) copiedTo(name string) bool {
	return slices.ContainsFunc(a.run.Paths, func(use PathUse) bool {
		return use.Action == Write && (use.Path == name || use.Path == path.Dir(name))
	})
}

// noteSettings notes arguments, as of echo or sed, that may be turning a daemon's forking off.
func (a *analyzer) noteSettings(args []word) {
	a.settled = a.settled || slices.ContainsFunc(args, func(arg word) bool {
		return strings.Contains(arg.text, "daemon")
	})
}
