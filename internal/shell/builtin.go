package shell

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// simple walks a simple command: a function, a builtin or a program.
func (a *analyzer) simple(call *syntax.CallExpr, s scope) flow {
	if len(call.Args) == 0 {
		a.assign(call.Assigns, s)
		return flow{}
	}
	inner := s.failing(Ignored)
	if name := call.Args[0].Lit(); name == "[" || name == "test" {
		inner = s
	}
	argv := a.fields(call.Args, inner)
	if len(argv) == 0 {
		return flow{}
	}
	a.checkJoined(call, argv, s)
	if len(call.Assigns) == 0 {
		return a.dispatch(argv, s)
	}
	return s.isolated(func() flow {
		a.assign(call.Assigns, inner)
		return a.dispatch(argv, s)
	})
}

func (a *analyzer) dispatch(argv []word, s scope) flow {
	if fn, ok := s.functions[argv[0].text]; ok {
		if s.depth++; s.depth > maxDepth {
			return a.opaque()
		}
		s.script, s.params = fn.script, parameters(argv)
		return a.statement(fn.body, s).absorb(jumpReturn)
	}
	if result, ok := a.builtin(argv, s); ok {
		return result
	}
	return a.start(argv, s)
}

// parameters returns argv as $0, $1 and so on, or nil if their number is unknown.
func parameters(argv []word) *[]word {
	if slices.ContainsFunc(argv, func(w word) bool { return w.splits }) {
		return nil
	}
	return &argv
}

// builtin walks a command that the shell runs itself, and reports whether argv is one.
func (a *analyzer) builtin(argv []word, s scope) (flow, bool) {
	name, args := argv[0].text, argv[1:]
	done := flow{decider: &End{Cause: CauseDone, Program: name, Source: argv[0].source}}
	switch name {
	case "exec":
		return a.exec(args, s), true
	case "exit":
		done.jumps = jumpExit
		done.aborts = len(args) > 0 && args[0].known && args[0].text != "0"
	case "return":
		done.jumps = jumpReturn
	case "break":
		done.jumps = jumpBreak
		if len(args) > 0 {
			done.mayJump = jumpExit // it leaves outer loops too
		}
	case "continue":
		done.jumps = jumpContinue
	case ".", "source":
		return a.include(args, s), true
	case "eval", "alias", "fg":
		return a.opaque(), true
	case "wait":
		return s.wait(args), true
	case "kill":
		s.jobs = append(s.jobs, flow{span: unknown})
		done.mayJump = jumpExit
	case "trap":
		if len(args) > 1 && slices.ContainsFunc(args[1:], func(w word) bool { return w.text == "EXIT" || w.text == "0" }) {
			done.span, done.mayJump = unknown, jumpExit
		}
	case "read", "getopts", "unset", "mapfile", "readarray":
		for _, arg := range args {
			s.set(arg.text, word{})
		}
		if name == "read" && !s.fed && a.cmd.Interactive {
			done.span = unknown
		}
	case "command", "type", "hash":
		if name == "command" && len(args) > 0 && !strings.HasPrefix(args[0].text, "-") {
			return a.start(args, s), true
		}
		a.look(args)
	default:
		return done, a.plainBuiltin(argv, s)
	}
	return done, true
}

// plainBuiltin walks a builtin that has no bearing on how the script ends, and reports whether argv is one.
func (a *analyzer) plainBuiltin(argv []word, s scope) bool {
	switch args := argv[1:]; argv[0].text {
	case "cd", "pushd", "popd":
		a.changeDirectory(args, s)
	case "set":
		s.setOptions(args)
	case "shift":
		s.forgetParams()
	case "[", "test":
		a.test(args, s)
	case "echo", "printf":
		a.noteSettings(args)
	case ":", "true", "false", "pwd", "umask", "ulimit", "shopt", "jobs", "disown", "times", "export", "local":
	default:
		return false
	}
	return true
}

func (a *analyzer) exec(args []word, s scope) flow {
	if len(args) == 0 {
		return flow{}
	}
	if strings.HasPrefix(args[0].text, "-") {
		return a.opaque()
	}
	s.onFailure, s.last = s.onExit, true
	result := a.start(args, s)
	result.jumps = jumpExit
	return result
}

// wait is the flow of waiting for the background jobs, or with arguments for some of them.
func (s scope) wait(args []word) flow {
	if len(s.jobs) > 1 && len(args) > 0 {
		return flow{span: unknown}
	}
	var result flow
	for _, job := range s.jobs {
		if job.span == unknown && job.decider == nil {
			return job // one of them was killed
		}
		result = result.then(job)
	}
	return result
}

func (s scope) setOptions(args []word) {
	for i, arg := range args {
		on := strings.HasPrefix(arg.text, "-")
		switch {
		case arg.text == "--":
			s.forgetParams()
			return
		case on || strings.HasPrefix(arg.text, "+"):
			if strings.Contains(arg.text, "e") {
				s.errexit = on
			}
		case i == 0 || !strings.HasSuffix(args[i-1].text, "o"):
			s.forgetParams()
			return
		case arg.text == "errexit":
			s.errexit = args[i-1].text[0] == '-'
		case arg.text == "pipefail":
			s.pipefail = args[i-1].text[0] == '-'
		}
	}
}

// forgetParams makes $1 and those after it unknown.
func (s scope) forgetParams() {
	if s.params != nil {
		*s.params = []word{(*s.params)[0], {text: "$@", splits: true}}
	}
}

func (a *analyzer) changeDirectory(args []word, s scope) {
	var dir word
	if len(args) == 1 && args[0].text != "-" {
		a.usePath(args[0], PathUse{Action: Enter, Program: "cd"}, s)
		if target := s.resolve(args[0].text); args[0].prefix == len(args[0].text) && path.IsAbs(target) {
			dir = literal(target)
		}
	}
	s.set(workingDir, dir)
}

// look notes that the script checks whether these programs exist.
func (a *analyzer) look(programs []word) {
	if a.looked == nil {
		a.looked = map[string]bool{}
	}
	for _, program := range programs {
		a.looked[path.Base(program.text)] = true
	}
}

func isFileTest(operator string) bool {
	return len(operator) == 2 && operator[0] == '-' && strings.IndexByte("defrswxLS", operator[1]) >= 0
}

func (a *analyzer) test(args []word, s scope) {
	for i := 1; i < len(args); i++ {
		if isFileTest(args[i-1].text) {
			a.look(args[i : i+1])
			a.usePath(args[i], PathUse{Action: Test, Program: "test"}, s)
		}
	}
}

func (a *analyzer) testClause(clause *syntax.TestClause, s scope) {
	syntax.Walk(clause, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.UnaryTest:
			if operand, ok := node.X.(*syntax.Word); ok {
				a.test([]word{literal(node.Op.String()), a.expand(operand, s)}, s)
				return false
			}
		case *syntax.Word:
			a.expand(node, s)
			return false
		}
		return true
	})
}
