package manifest

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// conflictMarker looks at the whole file, because a conflict can span documents.
func conflictMarker(c clues) *fault {
	marked := func(marker string) bool { return strings.Contains(c.source.slice(c.span), strings.Repeat(marker, 7)) }
	if !slices.ContainsFunc([]string{"<", "=", ">"}, marked) || c.find(conflict, c.span) == nil {
		return nil
	}
	return c.find(conflict, span{0, c.end})
}

func controlCharacter(c clues) *fault {
	if !c.says("control characters") {
		return nil
	}
	for i, r := range c.source.slice(c.span) {
		if !isPrintable(r) {
			return &fault{
				span:    span{c.start + i, c.start + i + len(string(r))},
				message: fmt.Sprintf("YAML does not allow the control character %U", r),
				help:    "remove it, or write it as an escape in double quotes",
			}
		}
	}
	return nil
}

func isPrintable(r rune) bool {
	return isSpace(r) || ' ' <= r && r <= '~' || r >= 0xA0 && r != 0xFFFE && r != 0xFFFF
}

func separatorProblem(c clues) *fault {
	if c.hasDirective() {
		return c.find(directive, c.span)
	}
	return cmp.Or(c.find(codeFence, c.stopped), c.find(shortSeparator, c.opened, c.previous, c.stopped))
}

func unknownAlias(c clues) *fault {
	match := anchorName().FindStringSubmatch(c.problem)
	if match == nil {
		return nil
	}
	alias := "*" + match[1]
	at := c.start + max(0, strings.Index(c.source.slice(c.span), alias))
	f := &fault{
		span:    span{at, at + len(alias)},
		message: "this alias has no anchor above it",
		help:    "define the anchor first, or " + quoteHelp + " if it is a string",
	}
	if strings.Contains(c.source.text[:c.start], "&"+match[1]) {
		f.message, f.help = "this alias names an anchor of another document, and anchors end at `---`", "repeat the value in this document"
	}
	return f
}

func oddSpace(c clues) *fault {
	if c.isMisaligned() {
		return c.find(oddSpaceInSyntax, c.above()...)
	}
	return c.find(oddSpaceInSyntax, c.previous, c.stopped, c.opened)
}

func (c clues) isMisaligned() bool { return c.says("did not find expected key", "'-' indicator") }

func tabIndent(c clues) *fault { return c.find(tab, c.stopped) }

// unclosedQuote looks upward too: the string runs on to the next quote, and the parser stops only there.
func unclosedQuote(c clues) *fault {
	f := c.find(openQuote, c.above()...)
	if f == nil || !c.says("end of stream") && (f.start >= c.stopped.start || quotedEnd(c.text(), f.start) < c.stopped.start) {
		return nil
	}
	// A string that closes at the end of a line was meant to span lines.
	if end := quotedEnd(c.text(), f.start); end < c.end && skipFiller(c.text(), end) > lineEnd(c.text(), end) {
		return nil
	}
	return f
}

func missingSpace(c clues) *fault {
	lines := []span{c.stopped}
	switch {
	case c.says("could not find expected ':'"):
		lines = []span{c.opened}
	case c.says("mapping values"):
		lines = []span{c.previous, c.stopped}
	case c.isMisaligned():
		if f := c.find(keyWithDash, c.above()...); f != nil {
			return f
		}
	}
	if f := c.find(dashWithoutSpace, lines...); f != nil {
		return f
	}
	if _, isItem := indentation(c.source.slice(lines[0])); isItem && c.isMisaligned() {
		return nil
	}
	return c.find(colonWithoutSpace, lines...)
}

func needsQuotes(c clues) *fault {
	mistakes := unquoted
	switch {
	case c.says("escape", "hexdecimal"):
		mistakes = []pattern{badEscape}
	case c.says("alphabetic or numeric"):
		mistakes = []pattern{unquotedStar, unquotedAmpersand}
	}
	for _, mistake := range mistakes {
		if f := c.find(mistake, c.stopped); f != nil {
			return f
		}
	}
	return nil
}

func unclosedBracket(c clues) *fault {
	if !c.says("',' or", "node content") {
		return nil
	}
	return cmp.Or(c.find(openBracket, c.above()...), c.find(anyBracket, c.opened))
}

func missingColon(c clues) *fault {
	switch {
	case c.says("could not find expected ':'"):
		return &fault{span: c.source.trim(c.opened), message: noColon.message, help: noColon.help}
	case c.says("mapping values"):
		return c.find(noColon, c.previous)
	}
	return nil
}

// badIndentation names two lines, since either may be the one that moved.
func badIndentation(c clues) *fault {
	f := &fault{span: c.source.trim(c.stopped), other: c.previous}
	switch {
	case c.says("mapping values", "sequence entries"):
		f.message = "bad indentation: this line is indented under a key that already has a value"
		f.help = "line it up with the keys beside it"
	case c.isMisaligned():
		f.message = "bad indentation: this line does not line up with the keys or list items above it"
		f.help = "indent it as far as the keys or items that it belongs with"
		f.other = c.nearestInIndentation()
	default:
		return nil
	}
	return f
}

// nearestInIndentation returns the line that the one where the parser stopped most likely belongs with.
func (c clues) nearestInIndentation() span {
	own, _ := indentation(c.source.slice(c.stopped))
	nearest, least := span{}, math.MaxInt
	for _, line := range c.above() {
		indent, _ := indentation(c.source.slice(line))
		if line != c.stopped && max(indent-own, own-indent) < least {
			nearest, least = line, max(indent-own, own-indent)
		}
		if indent < own {
			break
		}
	}
	return nearest
}

// checkSpaces finds a non-breaking space that lets a document parse, and changes its structure.
func checkSpaces(p *part, n *node) error {
	if n.kind == scalarNode && n.style == Plain && strings.ContainsFunc(n.value, func(r rune) bool { return r >= 0xA0 }) {
		if f := (clues{part: p}).find(oddSpaceInSyntax, n.extent(p.text())); f != nil {
			return f
		}
	}
	for i := range n.children {
		// A value may start with any character; a key, or what was meant as one, may not.
		child := &n.children[i]
		if child.kind == scalarNode && !startsLine(p.text(), child.start) {
			continue
		}
		if err := checkSpaces(p, child); err != nil {
			return err
		}
	}
	return nil
}

// startsLine reports whether only indentation and dashes stand before an offset.
func startsLine(text string, offset int) bool {
	before := strings.TrimRight(text[:offset], " -")
	return before == "" || strings.HasSuffix(before, "\n")
}
