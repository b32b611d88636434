package manifest

import (
	"fmt"
	"strings"
)

const (
	oddSpaces = `[\x{A0}\x{2000}-\x{200B}\x{202F}\x{3000}\x{FEFF}]`
	// valueStart matches a line up to where its value begins.
	valueStart = `^\s*(?:-\s+)*(?:["']?[\w./-]+["']?:\s+|-\s+)`
	quoteHelp  = "put the whole value in quotes"
)

var (
	jsonStart   = lazyRegexp(`^\s*(//.*\s*)*\{\s*("|//|/\*)`)
	jsonComment = pattern{lazyRegexp(`(?m)(?:^|[\s,{])(//\s.*|/\*\s)`), "JSON has no comments", "remove the comment"}
	anchorName  = lazyRegexp(`unknown anchor '(.*)' referenced`)

	conflict = pattern{
		lazyRegexp(`(?m)^(<{7}(?: .*)?|>{7} .*|={7})\r?$`),
		"a merge-conflict marker is left in the file", "resolve the conflict, and remove the marker lines",
	}
	oddSpaceInSyntax = pattern{
		lazyRegexp(`^[\s-]*(?:["']?[\w./-]+["']?:)?[ \t]*(` + oddSpaces + `+)`),
		"a non-breaking or invisible space stands where YAML needs a plain one",
		"replace it with an ordinary space; text copied from a web page often has more of them",
	}
	tab = pattern{
		lazyRegexp(`^[ -]*(\t+)`),
		"a tab is used for indentation, and YAML allows only spaces", "replace the tab with spaces",
	}
	openQuote = pattern{
		lazyRegexp(`(?:` + valueStart + `|[\[,]\s*)("(?:[^"\\]|\\.)*$|'(?:[^']|'')*$)`),
		"this quote is not closed", "add the closing quote",
	}
	colonWithoutSpace = pattern{
		lazyRegexp(`^\s*(?:-\s+)*[\w./-]+(:)[^\s:](?:[^:]|:\S)*$`),
		"a space is missing after `:`", "write `key: value`",
	}
	dashWithoutSpace = pattern{lazyRegexp(`^\s*(-)[^\s-]`), "a space is missing after `-`", "write `- item`"}
	noColon          = pattern{lazyRegexp(`^\s*([^\s:#-][^:]*?)\s*$`), "this line is not `key: value`", "add the missing `:`, or indent the line if it continues the value above"}
	openBracket      = pattern{lazyRegexp(`([\[{])`), "this bracket is not closed, or a comma is missing after one of its items", "close it, or put the value in quotes if it is a string"}
	shortSeparator   = pattern{lazyRegexp(`^(\s+---|--|—-?|–+)\s*$`), "a document separator is three dashes at the start of a line", "write `---`"}
	directive        = pattern{lazyRegexp(`(?m)^(%(?:YAML|TAG))`), "kubectl does not accept YAML directives", "remove the line"}

	// unquoted are the values that YAML takes for syntax.
	unquoted = []pattern{
		{lazyRegexp(valueStart + `("(?:[^"\\]|\\.)*"|'(?:[^']|'')*')\s*[^\s#:']`), "text follows the closing quote", "quote the whole value; inside it, write ' as '' or \" as \\\""},
		{lazyRegexp(`(?:` + valueStart + `|[\[,]\s*)(\*)`), "a value that starts with `*` is read as an alias", quoteHelp},
		{lazyRegexp(valueStart + "([@`%,\\]}])"), "an unquoted value cannot start with this character", quoteHelp},
		{lazyRegexp(valueStart + `(&)(?:[^\w-]|[\w-]+[^\w\s-]|$)`), "a value that starts with `&` is read as an anchor", quoteHelp},
		{lazyRegexp(valueStart + `([|>])[-+0-9]*\s*[^\s#0-9+-]`), "`|` and `>` start a block of text, which begins on the next line", "move the text to the next line, or " + quoteHelp},
		{lazyRegexp(`^\s*(?:-\s+)*[\w./-]+:\s+(-)(?:\s|$)`), "a list cannot start on the line of its key", "move the item to the next line, or " + quoteHelp},
		{lazyRegexp(`^\s*(?:-\s+)*[\w./-]+:\s+[^\s"'\[{#][^#]*?(:)(?:\s|$)`), "an unquoted value holds `: `, which YAML reads as another key", quoteHelp + ", or move the second key to its own line"},
		{lazyRegexp(valueStart + `(\[[^\]]*\]|\{[^}]*\})\s*[^\s#:,\]}]`), "a value that starts with a bracket is read as a list or mapping", quoteHelp},
	}
	badEscape = pattern{
		lazyRegexp(`^(?:[^\\]|\\[0abtnvfre "\\NLP_]|\\x[[:xdigit:]]{2}|\\u[[:xdigit:]]{4})*(\\.)`),
		"in double quotes a backslash starts an escape, and YAML has no such escape", "use single quotes, or double the backslash",
	}
)

// conflictMarker looks at the whole file, because a conflict can span documents.
func conflictMarker(c clues) *fault {
	if c.find(conflict, c.span) == nil {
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
	return c.find(shortSeparator, c.opened, c.previous, c.stopped)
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

func oddSpace(c clues) *fault { return c.find(oddSpaceInSyntax, c.previous, c.stopped, c.opened) }

func tabIndent(c clues) *fault { return c.find(tab, c.stopped) }

// unclosedQuote looks upward too: the string runs on to the next quote, and the parser stops only there.
func unclosedQuote(c clues) *fault {
	if c.says("end of stream") {
		return c.find(openQuote, c.opened)
	}
	if !c.says("did not find expected", "mapping values") || !strings.ContainsAny(c.source.slice(c.stopped), `"'`) {
		return nil
	}
	line := c.previous
	for line != (span{}) && !strings.ContainsAny(c.source.slice(line), `"'`) {
		line = c.contentBefore(line)
	}
	if f := c.find(openQuote, line); f != nil && quotedEnd(c.text(), f.start) > c.stopped.start && !c.closesEarlier(line, f.start) {
		return f
	}
	return nil
}

// closesEarlier reports whether the quote at an offset ends a string that began on its own line.
func (c clues) closesEarlier(line span, offset int) bool {
	return strings.Count(c.source.text[line.start:offset], c.source.text[offset:offset+1])%2 == 1
}

func missingSpace(c clues) *fault {
	lines := []span{c.stopped}
	switch {
	case c.says("could not find expected ':'"):
		lines = []span{c.opened}
	case c.says("mapping values"):
		lines = []span{c.previous, c.stopped}
	case c.says("did not find expected key", "'-' indicator"):
		if f := c.find(dashWithoutSpace, c.stopped, c.previous); f != nil {
			return f
		}
	}
	if f := c.find(dashWithoutSpace, lines...); f != nil {
		return f
	}
	if _, isItem := indentation(c.source.slice(lines[0])); isItem && c.says("did not find") {
		return nil
	}
	return c.find(colonWithoutSpace, lines...)
}

func needsQuotes(c clues) *fault {
	if c.says("escape", "hexdecimal") {
		return c.find(badEscape, c.stopped)
	}
	for _, mistake := range unquoted {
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
	return c.find(openBracket, c.opened, c.stopped, c.previous)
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

func badIndentation(c clues) *fault {
	f := &fault{span: c.source.trim(c.stopped)}
	switch {
	case c.says("mapping values", "sequence entries"):
		f.message = "bad indentation: this line is indented under a key that already has a value"
		f.help = "line it up with the keys beside it"
	case c.says("did not find expected key", "'-' indicator"):
		f.message = "bad indentation: this line does not line up with the keys or list items above it"
		f.help = "indent it as far as the keys or items that it belongs with"
	default:
		return nil
	}
	return f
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
