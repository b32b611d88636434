package shell

import (
	"path"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// word is an argument after expansion. The zero value is wholly unknown.
type word struct {
	// text keeps the source of each part whose value is unknown.
	text  string
	known bool
	// prefix is the length of the text before the first glob or unknown part.
	prefix int
	// splits is set if the word may stand for any number of arguments.
	splits bool
	source Source
}

func literal(text string) word {
	return word{text: text, known: true, prefix: len(text)}
}

// argument is an element of an argv. A $(NAME) or ${NAME} in it stands for a value that is filled in later.
func argument(text string, index int) word {
	w := literal(text)
	w.source = Source{Arg: index, Line: 1, Text: firstLine(text)}
	if i := strings.IndexByte(text, '$'); i >= 0 {
		w.known, w.prefix = false, i
	}
	return w
}

// from returns the end of w, starting at the given offset.
func (w word) from(offset int) word {
	w.text, w.prefix = w.text[offset:], max(w.prefix-offset, 0)
	return w
}

func texts(words []word) []string {
	out := make([]string, len(words))
	for i, w := range words {
		out[i] = w.text
	}
	return out
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// resolve makes a path absolute if the working directory is known.
func (s scope) resolve(name string) string {
	if path.IsAbs(name) {
		return path.Clean(name)
	}
	if dir := s.vars[workingDir]; dir.known {
		return path.Join(dir.text, name)
	}
	return name
}

// fields expands the words of a command into its arguments.
func (a *analyzer) fields(words []*syntax.Word, s scope) []word {
	out := make([]word, 0, len(words))
	for _, node := range words {
		if param := soleParam(node); param != nil && param.Param.Value == "@" && s.params != nil {
			out = append(out, (*s.params)[1:]...)
			continue
		}
		w := a.expand(node, s)
		if !w.splits || !w.known {
			out = append(out, w)
			continue
		}
		for field := range strings.FieldsSeq(w.text) {
			part := literal(field)
			part.source = w.source
			if i := strings.IndexAny(field, globCharacters); i >= 0 {
				part.prefix = i
			}
			out = append(out, part)
		}
	}
	if len(out) > maxArguments {
		out = append(out[:maxArguments], word{splits: true, source: out[maxArguments].source})
	}
	return out
}

// soleParam returns the plain parameter that is all of a word, quoted or not.
func soleParam(node *syntax.Word) *syntax.ParamExp {
	parts := node.Parts
	if len(parts) == 1 {
		if quoted, ok := parts[0].(*syntax.DblQuoted); ok {
			parts = quoted.Parts
		}
	}
	if len(parts) != 1 {
		return nil
	}
	if param, ok := parts[0].(*syntax.ParamExp); ok && isPlain(param) && param.Exp == nil {
		return param
	}
	return nil
}

func isPlain(p *syntax.ParamExp) bool {
	return p.Param != nil && !p.Excl && !p.Length && p.Index == nil && p.Slice == nil && p.Repl == nil
}

// globCharacters start a glob or a brace expansion.
const globCharacters = "*?[{"

// expansion builds a word from its parts.
type expansion struct {
	word
	// open is set once the prefix has ended.
	open bool
	// quoted is set if splitting the text at spaces would be wrong.
	quoted bool
}

func (e *expansion) add(text string, known bool) {
	if len(e.text)+len(text) > maxValueBytes {
		text, known = "", false
	}
	e.text += text
	if !known {
		e.known, e.open = false, true
	}
	if !e.open {
		e.prefix = len(e.text)
	}
}

// expand gives a word's value, and walks the commands that are substituted in it.
func (a *analyzer) expand(node *syntax.Word, s scope) word {
	e := expansion{word: word{known: true, source: s.script.source(node)}}
	a.expandParts(&e, node.Parts, false, s)
	if e.quoted && e.known {
		e.splits = false
	}
	return e.word
}

func (a *analyzer) expandParts(e *expansion, parts []syntax.WordPart, quoted bool, s scope) {
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			e.addLiteral(part.Value, quoted)
		case *syntax.SglQuoted:
			e.quoted = true
			e.add(part.Value, !strings.Contains(part.Value, "$(") && !part.Dollar)
		case *syntax.DblQuoted:
			e.quoted = true
			a.expandParts(e, part.Parts, true, s)
		case *syntax.ParamExp:
			value := a.parameter(part, s)
			if !value.known {
				value.text = s.script.textOf(part)
			}
			e.add(value.text, value.known)
			e.splits = e.splits || !quoted || strings.Contains(value.text, "@") && !value.known
		default:
			a.substitute(part, s)
			e.add(s.script.textOf(part), false)
			e.splits = e.splits || !quoted
		}
	}
}

func (e *expansion) addLiteral(text string, quoted bool) {
	if !quoted && e.text == "" && strings.HasPrefix(text, "~") {
		e.add(text, false)
		return
	}
	if strings.Contains(text, `\`) {
		text = unescape(text, quoted)
	}
	if i := strings.IndexAny(text, globCharacters); i >= 0 && !quoted {
		e.add(text[:i], true)
		e.open, text = true, text[i:]
	}
	e.add(text, true)
}

func unescape(text string, quoted bool) string {
	var out strings.Builder
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' && i+1 < len(text) && (!quoted || strings.IndexByte("$`\"\\", text[i+1]) >= 0) {
			i++
		}
		out.WriteByte(text[i])
	}
	return out.String()
}

// parameter gives the value of $NAME, ${NAME}, or ${NAME:-default} and the like where NAME is set.
func (a *analyzer) parameter(p *syntax.ParamExp, s scope) word {
	if !isPlain(p) {
		return word{}
	}
	value := a.variable(p.Param.Value, s)
	if p.Exp == nil {
		return value
	}
	switch p.Exp.Op {
	case syntax.DefaultUnset, syntax.DefaultUnsetOrNull, syntax.AssignUnset, syntax.AssignUnsetOrNull,
		syntax.ErrorUnset, syntax.ErrorUnsetOrNull:
		if value.text != "" {
			return value
		}
	default:
	}
	return word{}
}

func (a *analyzer) variable(name string, s scope) word {
	if index, err := strconv.Atoi(name); err == nil {
		if s.params != nil && index >= 0 && index < len(*s.params) {
			return (*s.params)[index]
		}
		return word{}
	}
	if value, ok := s.vars[name]; ok {
		return value
	}
	if a.cmd.Getenv != nil {
		if value, ok := a.cmd.Getenv(name); ok && !strings.Contains(value, "$(") {
			return literal(value)
		}
	}
	return word{}
}

// substitute walks the commands inside $( ) and <( ). They are taken to finish, since their output is awaited.
func (a *analyzer) substitute(node syntax.Node, s scope) {
	s.captured = true
	s.onExit = s.onFailure
	syntax.Walk(node, func(node syntax.Node) bool {
		var stmts []*syntax.Stmt
		switch node := node.(type) {
		case *syntax.CmdSubst:
			if isReference(s.script.textOf(node)) {
				return false
			}
			stmts = node.Stmts
		case *syntax.ProcSubst:
			stmts, s.fed = node.Stmts, true
		default:
			return true
		}
		result := s.isolated(func() flow { return a.list(stmts, s) })
		s.script.blocked = s.script.blocked || result.span >= unknown
		return false
	})
}

// isReference reports whether text is a $(NAME) meant for the kubelet, and not a command.
func isReference(text string) bool {
	name := strings.TrimSuffix(strings.TrimPrefix(text, "$("), ")")
	return syntax.ValidName(name) && (name == strings.ToUpper(name) || strings.Contains(name, "_"))
}
