package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

var braceRange = newPattern(`^\{\d+\.\.\d+\}$`)

// checkBashisms reports the first bash syntax of each kind in a script that a plain sh reads.
// Whether that is a failure depends on which shell the image installs as sh.
func (a *analyzer) checkBashisms(file *syntax.File, s scope) {
	if !slices.Contains([]string{"sh", "dash", "ash"}, s.script.shell) || strings.Contains(s.script.text, "BASH") {
		return
	}
	var reported []FaultKind
	syntax.Walk(file, func(node syntax.Node) bool {
		if stmt, ok := node.(*syntax.Stmt); ok {
			// A script may try a feature, and do without.
			if or, ok := stmt.Cmd.(*syntax.BinaryCmd); ok && or.Op == syntax.OrStmt && lastName(or.X) == "set" {
				return false
			}
		}
		if fault := bashism(node); fault.Kind != "" && !slices.Contains(reported, fault.Kind) {
			reported = append(reported, fault.Kind)
			fault.Program, fault.Source = s.script.shell, s.script.source(node)
			a.report(fault, s)
		}
		return true
	})
}

// bashism describes a node if it is not POSIX. It is unsure where the script carries on regardless.
func bashism(node syntax.Node) Fault {
	switch node := node.(type) {
	case *syntax.ArrayExpr:
		return Fault{Kind: BashOnly, Detail: "an array"}
	case *syntax.CStyleLoop:
		return Fault{Kind: BashOnly, Detail: "for (( ))"}
	case *syntax.ArithmCmd:
		return Fault{Kind: BashOnly, Detail: "(( ))", Unsure: true}
	case *syntax.Redirect:
		if node.Op == syntax.WordHdoc {
			return Fault{Kind: BashOnly, Detail: "<<<"}
		}
		if strings.HasPrefix(node.Word.Lit(), "/dev/tcp/") {
			return Fault{Kind: BashOnly, Detail: "/dev/tcp", Unsure: true}
		}
	case *syntax.DeclClause:
		if name := node.Variant.Value; name == "declare" || name == "typeset" {
			return Fault{Kind: BashOnly, Detail: name, Unsure: true}
		}
	case *syntax.WordIter:
		// A retry loop that runs once does no harm while its first try succeeds.
		if len(node.Items) == 1 && braceRange.matches(node.Items[0].Lit()) {
			return Fault{Kind: BashOnly, Detail: "a {1..n} range", Unsure: true}
		}
	case *syntax.TestClause:
		return Fault{Kind: NotInDash, Detail: "[[ ]]", Unsure: true}
	case *syntax.ProcSubst:
		return Fault{Kind: NotInDash, Detail: "<( )"}
	case *syntax.FuncDecl:
		if node.RsrvWord {
			return Fault{Kind: NotInDash, Detail: "the function keyword"}
		}
	case *syntax.ParamExp:
		return bashExpansion(node)
	case *syntax.CallExpr:
		return bashCommand(node.Args)
	}
	return Fault{}
}

func bashExpansion(param *syntax.ParamExp) Fault {
	switch {
	case param.Index != nil:
		return Fault{Kind: BashOnly, Detail: "an array", Unsure: true}
	case param.Excl:
		return Fault{Kind: BashOnly, Detail: "${!name}", Unsure: true}
	case param.Repl != nil:
		return Fault{Kind: NotInDash, Detail: "${name/old/new}", Unsure: true}
	case param.Slice != nil:
		return Fault{Kind: NotInDash, Detail: "${name:offset}", Unsure: true}
	}
	return Fault{}
}

func bashCommand(args []*syntax.Word) Fault {
	if len(args) < 2 {
		return Fault{}
	}
	has := func(text string) bool {
		return slices.ContainsFunc(args, func(arg *syntax.Word) bool { return arg.Lit() == text })
	}
	switch name := args[0].Lit(); {
	case name == "source":
		return Fault{Kind: NotInDash, Detail: name, Unsure: true}
	case name == "shopt" || name == "pushd" || name == "mapfile" || name == "readarray":
		return Fault{Kind: BashOnly, Detail: name, Unsure: true}
	case name == "[" && has("=="):
		return Fault{Kind: NotInDash, Detail: "== in [ ]", Unsure: true}
	case name == "set" && has("pipefail"):
		return Fault{Kind: NotInDash, Detail: "pipefail", Unsure: true}
	}
	return Fault{}
}
