package manifest

import (
	"encoding/json"
	"strings"
)

// parseJSON builds the tree of a value that is known to be valid JSON. The YAML
// parser will not do: it refuses some of JSON's escapes.
func parseJSON(text string, start int) (*node, error) {
	p := jsonParser{text: text, offset: start}
	root, err := p.value(0)
	return &root, err
}

type jsonParser struct {
	text   string
	offset int
}

func (p *jsonParser) value(depth int) (node, error) {
	n := node{start: p.offset}
	switch p.text[p.offset] {
	case '{':
		return p.collection(mappingNode, depth)
	case '[':
		return p.collection(listNode, depth)
	case '"':
		p.offset = quotedEnd(p.text, n.start)
		n.style, n.value = DoubleQuoted, p.text[n.start+1:p.offset-1]
		if strings.Contains(n.value, `\`) {
			var unescaped string
			err := json.Unmarshal([]byte(p.text[n.start:p.offset]), &unescaped)
			n.value = unescaped
			return n, err
		}
	default:
		p.offset += strings.IndexAny(p.text[p.offset:], ",]} \t\r\n")
		n.value = p.text[n.start:p.offset]
	}
	return n, nil
}

func (p *jsonParser) collection(kind nodeKind, depth int) (node, error) {
	n := node{kind: kind, style: Flow, start: p.offset}
	if depth > maxDepth {
		return n, tooDeep(p.offset)
	}
	for p.offset++; ; {
		switch c := p.text[p.offset]; {
		case c == '}' || c == ']':
			p.offset++
			return n, nil
		case c == ',' || c == ':' || isBlank(c):
			p.offset++
		default:
			child, err := p.value(depth + 1)
			if err != nil {
				return n, err
			}
			n.children = append(n.children, child)
		}
	}
}
