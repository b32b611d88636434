package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

func (a *analyzer) whileLoop(loop *syntax.WhileClause, s scope) flow {
	forever := false
	test := s.failing(Tested)
	if len(loop.Cond) == 1 {
		forever = isConstant(loop.Cond[0], !loop.Until, s.script)
		if loop.Until != loop.Cond[0].Negated {
			test = s.failing(Hangs)
		}
	}
	condition := s.isolated(func() flow { return a.list(loop.Cond, test) })
	if condition.span == endless {
		return condition
	}
	result := a.repeat(loop, loop.Do, forever, s)
	if result.span != endless {
		result.span = max(result.span, condition.span, finite)
	}
	return result
}

func (a *analyzer) forLoop(loop *syntax.ForClause, s scope) flow {
	forever := false
	switch header := loop.Loop.(type) {
	case *syntax.WordIter:
		a.fields(header.Items, s.failing(Ignored))
		s.set(header.Name.Value, word{})
	case *syntax.CStyleLoop:
		forever = header.Cond == nil
	}
	return a.repeat(loop, loop.Do, forever, s)
}

// repeat walks the body of a loop, which is endless if its condition always holds and nothing leaves it.
func (a *analyzer) repeat(loop syntax.Node, body []*syntax.Stmt, forever bool, s scope) flow {
	inner := s.failing(Ignored)
	if s.errexit && s.onFailure == Fails {
		inner.onFailure = s.onExit
	}
	inner.conditional = s.conditional || !forever
	result := s.isolated(func() flow { return a.list(body, inner) }).absorb(jumpContinue)
	leaves := result.jumps != 0 || result.mayJump != 0
	source := s.script.source(loop)
	source.Text, _, _ = strings.Cut(source.Text, ";")
	decider := &End{Cause: CauseLoop, Source: source}
	if forever && !leaves {
		return flow{span: endless, decider: decider, main: result.main}
	}
	result.aborts = false
	result = result.absorb(jumpBreak).or(flow{})
	if result.span < unknown && (forever || result.seconds > 0) {
		result.span, result.decider, result.fork = finite, decider, nil
	}
	result.seconds = 0
	return result
}

// isConstant reports whether a condition always has the given result.
func isConstant(stmt *syntax.Stmt, result bool, text *script) bool {
	if stmt.Negated || stmt.Cmd == nil {
		return false
	}
	condition := strings.Join(strings.Fields(text.textOf(stmt.Cmd)), " ")
	if !result {
		return condition == "false"
	}
	if _, simple := stmt.Cmd.(*syntax.CallExpr); simple && lastName(stmt) == "sleep" {
		return true
	}
	return slices.Contains([]string{"true", "/bin/true", ":", "[ 1 ]", "[ true ]", "[[ 1 ]]", "[[ true ]]"}, condition)
}
