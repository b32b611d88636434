package manifest

import (
	"strconv"
	"strings"
)

// flowIndicators end a plain scalar within brackets.
const flowIndicators = ",?[]{}"

// scalar reads a quoted scalar, or the first line of a plain one.
func (p *simpleParser) scalar(inFlow bool) node {
	start := p.offset
	switch p.at(start) {
	case '"', '\'':
		return p.quoted()
	case '?', ':', ',', '[', ']', '{', '}', '#', '&', '*', '!', '|', '>', '%', '@', '`', '\r', '\n':
		return p.giveUp()
	case '-', '.':
		if rest := p.text[start:]; p.atIndicator('-') || start == p.lineStart && (strings.HasPrefix(rest, "---") || strings.HasPrefix(rest, "...")) {
			return p.giveUp()
		}
	}
	return node{start: start, value: p.plainLine(inFlow)}
}

// plainLine reads plain text up to a line end, a comment or a key's colon.
func (p *simpleParser) plainLine(inFlow bool) string {
	start, end := p.offset, p.offset
scan:
	for i := start; i < len(p.text); i++ {
		switch c := p.text[i]; {
		case c > '?' && !inFlow:
		case c == ' ':
			continue
		case c == '\n', c == '\r', c == '#' && p.text[i-1] == ' ', c == ':' && isBlank(p.at(i+1)):
			break scan
		case inFlow && strings.IndexByte(flowIndicators, c) >= 0:
			break scan
		}
		end = i + 1
	}
	p.offset = end
	return p.text[start:end]
}

// continued folds in the further lines of a plain scalar: those indented beyond its parent.
func (p *simpleParser) continued(first string, parent int) string {
	var folded []byte
	for {
		next, lineStart, breaks := p.offset, p.lineStart, 0
		for ; next < len(p.text) && isBlank(p.text[next]); next++ {
			if p.text[next] == '\n' {
				lineStart, breaks = next+1, breaks+1
			}
		}
		if breaks == 0 || next >= len(p.text) || next-lineStart <= parent || p.text[next] == '#' {
			break
		}
		if folded == nil {
			folded = append(folded, first...)
		}
		if breaks == 1 {
			folded = append(folded, ' ')
		}
		p.offset, p.lineStart = next, lineStart
		line := p.plainLine(false)
		if line == "" {
			p.giveUp()
		}
		folded = append(append(folded, strings.Repeat("\n", breaks-1)...), line...)
	}
	if folded == nil {
		return first
	}
	return string(folded)
}

func (p *simpleParser) quoted() node {
	n := node{start: p.offset, style: SingleQuoted}
	p.offset = quotedEnd(p.text, n.start)
	written := p.text[n.start:p.offset]
	if p.offset == len(p.text) || strings.Contains(written, "\n") {
		return p.giveUp()
	}
	n.value = written[1 : len(written)-1]
	if written[0] == '\'' {
		n.value = strings.ReplaceAll(n.value, "''", "'")
		return n
	}
	n.style = DoubleQuoted
	if !strings.Contains(written, `\`) {
		return n
	}
	// Go and YAML agree on these escapes, and differ on others.
	for i := 0; i < len(written); i++ {
		if written[i] == '\\' {
			if i++; strings.IndexByte(`"\nrt`, written[i]) < 0 {
				return p.giveUp()
			}
		}
	}
	var err error
	if n.value, err = strconv.Unquote(written); err != nil {
		return p.giveUp()
	}
	return n
}

// literal reads a scalar after | or |-, and stops at the end of its last line.
func (p *simpleParser) literal(parent int) node {
	n := node{start: p.offset, style: Block}
	header, body, _ := strings.Cut(p.text[p.offset:], "\n")
	header = strings.TrimRight(header, " \r")
	indent, _ := indentation(body)
	if header != "|" && header != "|-" || indent <= max(parent, 0) || indent == len(body) || isBlank(body[indent]) {
		return p.giveUp()
	}
	var value []byte
	offset, kept := len(p.text)-len(body), 0
	for line := range strings.Lines(body) {
		content := strings.TrimRight(line, "\r\n")
		if spaces, _ := indentation(content); spaces < indent && spaces < len(content) {
			break
		}
		if len(content) > indent {
			value = append(value, content[indent:]...)
			p.offset, kept = offset+len(content), len(value)
		}
		value = append(value, '\n')
		offset += len(line)
	}
	if header == "|" {
		kept++
	}
	n.value = string(value[:kept])
	return n
}
