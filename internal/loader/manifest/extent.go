package manifest

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// extent returns the span of all of a value's text.
func (n *node) extent(text string) span {
	end := n.start
	switch {
	case n.kind == aliasNode:
		end += 1 + len(n.value)
	case n.style == Flow:
		end = n.flowEnd(text)
	case len(n.children) > 0:
		end = max(end, n.children[len(n.children)-1].extent(text).end)
	case n.style == SingleQuoted || n.style == DoubleQuoted:
		end = quotedEnd(text, n.start)
	case n.style == Block && isAllSpace(n.value):
		end = n.head(text).end
	default:
		end = n.spanOf(text, 0, len(n.value)).end
	}
	return span{n.start, min(end, len(text))}
}

// head returns the span that stands for a value: its start, for one that takes several lines.
func (n *node) head(text string) span {
	switch {
	case n.style == Block:
		return span{n.start, len(text) - len(strings.TrimLeft(text[n.start:], "|>+-0123456789"))}
	case n.kind == mappingNode && n.style == Plain && len(n.children) > 0:
		key, value := n.children[0].extent(text), &n.children[1]
		if value.children == nil && !value.isOmitted() {
			key.end = value.head(text).end
		}
		return key
	}
	return n.extent(text)
}

func (n *node) flowEnd(text string) int {
	offset := min(n.start+1, len(text))
	if len(n.children) > 0 {
		offset = n.children[len(n.children)-1].extent(text).end
	}
	// A single pair in a flow list has no braces of its own.
	if !strings.HasPrefix(text[n.start:], "{") && n.kind == mappingNode {
		return offset
	}
	for offset = skipFiller(text, offset); offset < len(text); offset = skipFiller(text, offset+1) {
		if text[offset] == ']' || text[offset] == '}' {
			return offset + 1
		}
	}
	return offset
}

// quotedEnd returns the offset after the quote that closes the one at start, or the end of the text.
func quotedEnd(text string, start int) int {
	for i := start + 1; i < len(text); i++ {
		switch quote := text[start]; {
		case quote == '"' && text[i] == '\\', quote == '\'' && strings.HasPrefix(text[i:], "''"):
			i++
		case text[i] == quote:
			return i + 1
		}
	}
	return len(text)
}

// spanOf returns where value[from:to] of a scalar is written. Folding and
// indentation change only white space, so the other characters pair off one to one.
func (n *node) spanOf(text string, from, to int) span {
	skip, count := countVisible(n.value[:from]), countVisible(n.value[from:to])
	offset := n.start
	switch {
	case n.style == Block:
		offset = lineEnd(text, offset)
	case n.style != Plain:
		offset++
	}
	found := span{n.start, n.start}
	for seen := 0; seen < skip+count && count > 0 && offset < len(text); {
		r, size := nextCharacter(text[offset:], n.style)
		if !isSpace(r) {
			if seen == skip {
				found.start = offset
			}
			seen++
			found.end = offset + size
		}
		offset += size
	}
	return found
}

// nextCharacter decodes one character of a scalar, as far as telling white space from the rest.
func nextCharacter(text string, style Style) (r rune, size int) {
	switch {
	case style == SingleQuoted && strings.HasPrefix(text, "''"):
		return '\'', 2
	case style != DoubleQuoted || text[0] != '\\' || len(text) < 2:
		return utf8.DecodeRuneInString(text)
	}
	escape, size := utf8.DecodeRuneInString(text[1:])
	if strings.ContainsRune("ntrNLP", escape) {
		return ' ', 2
	}
	digits := 2 << max(0, strings.IndexRune("xuU", escape))
	if !strings.ContainsRune("xuU", escape) || len(text) < 2+digits {
		return escape, 1 + size
	}
	code, err := strconv.ParseInt(text[2:2+digits], 16, 32)
	if err != nil {
		return escape, 2
	}
	if pair := len(`\uD83D\uDE00`); utf16.IsSurrogate(rune(code)) && len(text) >= pair && text[pair/2] == '\\' {
		return utf8.RuneError, pair
	}
	return rune(code), 2 + digits
}

func isSpace(r rune) bool { return r == ' ' || r == '\t' || isLineBreak(r) }

func isAllSpace(text string) bool { return strings.TrimLeftFunc(text, isSpace) == "" }

func countVisible(text string) int {
	count := 0
	for _, r := range text {
		if !isSpace(r) {
			count++
		}
	}
	return count
}
