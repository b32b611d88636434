package helm

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/template/parse"

	"github.com/podlint/podlint/internal/lazy"
)

// Helm does not say which line of a template wrote which line of output. So the
// chart is rendered once more, with a numbered marker before each piece of text
// and each action. The markers are characters for private use.
const (
	markerStart = "\uE000"
	markerEnd   = "\uE001"
	// anyItem stands, in a value's path, for whichever item a range was at.
	anyItem = "*"
)

// marker is a place in a template.
type marker struct {
	template string
	offset   int
	isAction bool
	// values holds the paths under .Values that an action reads.
	values [][]string
}

// marking adds markers to one template.
type marking struct {
	name, text string
	markers    *[]marker
	insertions map[int]string
	variables  map[string][][]string
}

// writesYAML matches text with a key or a list item. A named template with neither makes a value, which a marker would change.
var writesYAML = lazy.Regexp(`(?m)^ *(- |[\w./-]+:(\s|$))`)

// mark returns a template's text with markers, which it appends to the list. Deep marks named templates too.
func mark(name, text string, deep bool, markers *[]marker) string {
	trees := map[string]*parse.Tree{}
	parser := parse.New(name)
	parser.Mode = parse.SkipFuncCheck
	if _, err := parser.Parse(text, "", "", trees); err != nil {
		return text
	}
	m := marking{name: name, text: text, markers: markers, insertions: map[int]string{}}
	for treeName, tree := range trees {
		if treeName == name || deep && writesYAML().MatchString(tree.Root.String()) {
			m.variables = map[string][][]string{}
			m.visit(tree.Root, nil)
		}
	}
	var marked strings.Builder
	done := 0
	for _, offset := range slices.Sorted(maps.Keys(m.insertions)) {
		marked.WriteString(text[done:offset] + m.insertions[offset])
		done = offset
	}
	return marked.String() + text[done:]
}

// visit marks a list of nodes, in which dot may be any of the given values.
func (m *marking) visit(list *parse.ListNode, dot [][]string) {
	if list == nil {
		return
	}
	for _, node := range list.Nodes {
		switch node := node.(type) {
		case *parse.TextNode:
			m.markText(int(node.Pos), string(node.Text))
		case *parse.ActionNode:
			if values := m.declare(node.Pipe, m.valuesIn(node.Pipe, dot)); len(node.Pipe.Decl) == 0 {
				m.markAction(int(node.Pos), values)
			}
		case *parse.TemplateNode:
			if start := strings.LastIndex(m.text[:node.Pos], "template"); start >= 0 && strings.TrimSpace(m.text[start:node.Pos]) == "template" {
				m.markAction(start, m.valuesIn(node.Pipe, dot))
			}
		case *parse.IfNode:
			m.visit(node.List, dot)
			m.visit(node.ElseList, dot)
		case *parse.WithNode:
			m.visit(node.List, m.declare(node.Pipe, m.valuesIn(node.Pipe, dot)))
			m.visit(node.ElseList, dot)
		case *parse.RangeNode:
			m.visit(node.List, m.declare(node.Pipe, below(m.valuesIn(node.Pipe, dot), anyItem)))
			m.visit(node.ElseList, dot)
		}
	}
}

// markText marks each line at its first character that is no blank, so that trimming works as before.
func (m *marking) markText(offset int, text string) {
	for line := range strings.Lines(text) {
		if rest := strings.TrimLeft(line, " \t\r\n"); rest != "" {
			start := offset + len(line) - len(rest)
			m.insertions[start] = m.add(marker{offset: start})
		}
		offset += len(line)
	}
}

// markAction turns {{- x }} into {{- "marker"}}{{x }}.
func (m *marking) markAction(offset int, values [][]string) {
	m.insertions[offset] = `"` + m.add(marker{offset: offset, isAction: true, values: values}) + `"}}{{`
}

func (m *marking) add(place marker) string {
	place.template = m.name
	*m.markers = append(*m.markers, place)
	return markerStart + strconv.Itoa(len(*m.markers)-1) + markerEnd
}

// declare notes the values that a pipeline's variable stands for.
func (m *marking) declare(pipe *parse.PipeNode, values [][]string) [][]string {
	if len(pipe.Decl) > 0 {
		m.variables[pipe.Decl[len(pipe.Decl)-1].Ident[0]] = values
	}
	return values
}

// valuesIn returns the paths under .Values that an expression reads.
func (m *marking) valuesIn(node parse.Node, dot [][]string) [][]string {
	const most = 16 // Variables made of variables would otherwise multiply.
	var values [][]string
	switch node := node.(type) {
	case *parse.PipeNode:
		for i := 0; node != nil && i < len(node.Cmds); i++ {
			for _, argument := range node.Cmds[i].Args {
				values = append(values, m.valuesIn(argument, dot)...)
			}
		}
	case *parse.DotNode:
		return dot
	case *parse.FieldNode:
		return fieldsOf(dot, node.Ident)
	case *parse.VariableNode:
		return fieldsOf(m.variables[node.Ident[0]], node.Ident[1:])
	case *parse.ChainNode:
		return below(m.valuesIn(node.Node, dot), node.Field...)
	}
	return values[:min(len(values), most)]
}

func fieldsOf(parents [][]string, fields []string) [][]string {
	if i := slices.Index(fields, "Values"); i >= 0 {
		return [][]string{fields[i+1:]}
	}
	return below(parents, fields...)
}

func below(parents [][]string, fields ...string) [][]string {
	var paths [][]string
	for _, parent := range parents {
		paths = append(paths, slices.Concat(parent, fields))
	}
	return paths
}

// markedLine is a line of output, and the markers of what wrote it: first of all, its start.
type markedLine struct {
	text    string
	writers []marker
	// silent are those on the line that wrote nothing.
	silent []marker
}

// unmark splits marked output into lines.
func unmark(output string, markers []marker) []markedLine {
	var lines []markedLine
	var current []marker // the last marker, which goes on writing the following lines
	for line := range strings.SplitSeq(output, "\n") {
		pieces := strings.Split(line, markerStart)
		result := markedLine{text: pieces[0]}
		if strings.TrimSpace(pieces[0]) != "" {
			result.writers = slices.Clone(current)
		}
		for _, piece := range pieces[1:] {
			number, text, _ := strings.Cut(piece, markerEnd)
			if i, err := strconv.Atoi(number); err == nil && 0 <= i && i < len(markers) {
				current = markers[i : i+1]
			}
			// A separator may share its line with the start of the next document.
			if result.text += text; strings.TrimSpace(text) != "" && strings.TrimSpace(result.text) != "---" {
				result.writers = append(result.writers, current...)
			} else {
				result.silent = append(result.silent, current...)
			}
		}
		lines = append(lines, result)
	}
	return lines
}
