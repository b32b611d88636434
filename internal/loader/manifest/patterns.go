package manifest

// pattern is a mistake that shows in the text. Its expression's first group is the place to point at.
type pattern struct {
	expression    lazy
	message, help string
}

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
	dashWithoutSpace = pattern{
		lazyRegexp(`^\s*(-)[^\s-]`),
		"a space is missing after `-`", "write `- item`",
	}
	keyWithDash = pattern{lazyRegexp(`^\s*(-)[A-Za-z]\w*:`), dashWithoutSpace.message, dashWithoutSpace.help}
	noColon     = pattern{
		lazyRegexp(`^\s*(?:-\s+)?([^\s:#-][^:]*?)\s*$`),
		"this line is not `key: value`", "add the missing `:`, or indent the line if it continues the value above",
	}
	openBracket = pattern{lazyRegexp(`(\[[^\]]*|\{[^}]*)$`), anyBracket.message, anyBracket.help}
	anyBracket  = pattern{
		lazyRegexp(`([\[{])`),
		"this bracket is not closed, or a comma is missing after one of its items", "close it, or put the value in quotes if it is a string",
	}
	shortSeparator = pattern{
		lazyRegexp(`^(\s+---|--|—-?|–+)\s*$`),
		"a document separator is three dashes at the start of a line", "write `---`",
	}
	codeFence = pattern{lazyRegexp("^(```.*)"), "a Markdown code fence is left in the file", "remove the line"}
	directive = pattern{
		lazyRegexp(`(?m)^(%(?:YAML|TAG))`),
		"kubectl does not accept YAML directives", "remove the line",
	}

	// unquoted are the values that YAML takes for syntax.
	unquoted = []pattern{
		{lazyRegexp(valueStart + `("(?:[^"\\]|\\.)*"|'(?:[^']|'')*')\s*[^\s#:']`), "text follows the closing quote", "quote the whole value; inside it, write ' as '' or \" as \\\""},
		{lazyRegexp(valueStart + "([@`%,\\]}])"), "an unquoted value cannot start with this character", quoteHelp},
		{lazyRegexp(valueStart + `([|>])[-+0-9]*\s*[^\s#0-9+-]`), "`|` and `>` start a block of text, which begins on the next line", "move the text to the next line, or " + quoteHelp},
		{lazyRegexp(`^\s*(?:-\s+)*[\w./-]+:\s+(-)(?:\s|$)`), "a list cannot start on the line of its key", "move the item to the next line, or " + quoteHelp},
		{lazyRegexp(`^\s*(?:-\s+)*[\w./-]+:\s+[^\s"'\[{#][^#]*?(:)(?:\s|$)`), "an unquoted value holds `: `, which YAML reads as another key", quoteHelp + ", or move the second key to its own line"},
		{lazyRegexp(valueStart + `(\[[^\]]*\]|\{[^}]*\})\s*[^\s#:,\]}]`), "a value that starts with a bracket is read as a list or mapping", quoteHelp},
	}
	unquotedStar = pattern{
		lazyRegexp(`(?:` + valueStart + `|[\[,]\s*)(\*)`),
		"a value that starts with `*` is read as an alias", quoteHelp,
	}
	unquotedAmpersand = pattern{
		lazyRegexp(valueStart + `(&)(?:[^\w-]|[\w-]+[^\w\s-]|$)`),
		"a value that starts with `&` is read as an anchor", quoteHelp,
	}
	badEscape = pattern{
		lazyRegexp(`^(?:[^\\]|\\[0abtnvfre "\\NLP_]|\\x[[:xdigit:]]{2}|\\u[[:xdigit:]]{4})*(\\.)`),
		"in double quotes a backslash starts an escape, and YAML has no such escape", "use single quotes, or double the backslash",
	}
)
