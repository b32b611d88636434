package manifest

import (
	"regexp"

	"github.com/podlint/podlint/internal/lazy"
)

// pattern is a mistake that shows in the text. Its expression's first group is the place to point at.
type pattern struct {
	expression    func() *regexp.Regexp
	message, help string
}

const (
	oddSpaces = `[\x{A0}\x{2000}-\x{200B}\x{202F}\x{3000}\x{FEFF}]`
	// valueStart matches a line up to where its value begins.
	valueStart = `^\s*(?:-\s+)*(?:["']?[\w./-]+["']?:\s+|-\s+)`
	quoteHelp  = "put the whole value in quotes"
)

var (
	jsonStart   = lazy.Regexp(`^\s*(//.*\s*)*\{\s*("|//|/\*)`)
	jsonComment = pattern{lazy.Regexp(`(?m)(?:^|[\s,{])(//\s.*|/\*\s)`), "JSON has no comments", "remove the comment"}
	anchorName  = lazy.Regexp(`unknown anchor '(.*)' referenced`)

	conflict = pattern{
		lazy.Regexp(`(?m)^(<{7}(?: .*)?|>{7} .*|={7})\r?$`),
		"a merge-conflict marker is left in the file", "resolve the conflict, and remove the marker lines",
	}
	oddSpaceInSyntax = pattern{
		lazy.Regexp(`^[\s-]*(?:["']?[\w./-]+["']?:)?[ \t]*(` + oddSpaces + `+)`),
		"a non-breaking or invisible space stands where YAML needs a plain one",
		"replace it with an ordinary space; text copied from a web page often has more of them",
	}
	tab = pattern{
		lazy.Regexp(`^[ -]*(\t+)`),
		"a tab is used for indentation, and YAML allows only spaces", "replace the tab with spaces",
	}
	openQuote = pattern{
		lazy.Regexp(`(?:` + valueStart + `|[\[,]\s*)("(?:[^"\\]|\\.)*$|'(?:[^']|'')*$)`),
		"this quote is not closed", "add the closing quote",
	}
	colonWithoutSpace = pattern{
		lazy.Regexp(`^\s*(?:-\s+)*[\w./-]+(:)[^\s:](?:[^:]|:\S)*$`),
		"a space is missing after `:`", "write `key: value`",
	}
	dashWithoutSpace = pattern{
		lazy.Regexp(`^\s*(-)[^\s-]`),
		"a space is missing after `-`", "write `- item`",
	}
	keyWithDash = pattern{lazy.Regexp(`^\s*(-)[A-Za-z]\w*:`), dashWithoutSpace.message, dashWithoutSpace.help}
	noColon     = pattern{
		lazy.Regexp(`^\s*(?:-\s+)?([^\s:#-][^:]*?)\s*$`),
		"this line is not `key: value`", "add the missing `:`, or indent the line if it continues the value above",
	}
	openBracket = pattern{lazy.Regexp(`(\[[^\]]*|\{[^}]*)$`), anyBracket.message, anyBracket.help}
	anyBracket  = pattern{
		lazy.Regexp(`([\[{])`),
		"this bracket is not closed, or a comma is missing after one of its items", "close it, or put the value in quotes if it is a string",
	}
	shortSeparator = pattern{
		lazy.Regexp(`^(\s+---|--|—-?|–+)\s*$`),
		"a document separator is three dashes at the start of a line", "write `---`",
	}
	codeFence = pattern{lazy.Regexp("^(```.*)"), "a Markdown code fence is left in the file", "remove the line"}
	directive = pattern{
		lazy.Regexp(`(?m)^(%(?:YAML|TAG))`),
		"kubectl does not accept YAML directives", "remove the line",
	}

	// unquoted are the values that YAML takes for syntax.
	unquoted = []pattern{
		{lazy.Regexp(valueStart + `("(?:[^"\\]|\\.)*"|'(?:[^']|'')*')\s*[^\s#:']`), "text follows the closing quote", "quote the whole value; inside it, write ' as '' or \" as \\\""},
		{lazy.Regexp(valueStart + "([@`%,\\]}])"), "an unquoted value cannot start with this character", quoteHelp},
		{lazy.Regexp(valueStart + `([|>])[-+0-9]*\s*[^\s#0-9+-]`), "`|` and `>` start a block of text, which begins on the next line", "move the text to the next line, or " + quoteHelp},
		{lazy.Regexp(`^\s*(?:-\s+)*[\w./-]+:\s+(-)(?:\s|$)`), "a list cannot start on the line of its key", "move the item to the next line, or " + quoteHelp},
		{lazy.Regexp(`^\s*(?:-\s+)*[\w./-]+:\s+[^\s"'\[{#][^#]*?(:)(?:\s|$)`), "an unquoted value holds `: `, which YAML reads as another key", quoteHelp + ", or move the second key to its own line"},
		{lazy.Regexp(valueStart + `(\[[^\]]*\]|\{[^}]*\})\s*[^\s#:,\]}]`), "a value that starts with a bracket is read as a list or mapping", quoteHelp},
	}
	unquotedStar = pattern{
		lazy.Regexp(`(?:` + valueStart + `|[\[,]\s*)(\*)`),
		"a value that starts with `*` is read as an alias", quoteHelp,
	}
	unquotedAmpersand = pattern{
		lazy.Regexp(valueStart + `(&)(?:[^\w-]|[\w-]+[^\w\s-]|$)`),
		"a value that starts with `&` is read as an anchor", quoteHelp,
	}
	badEscape = pattern{
		lazy.Regexp(`^(?:[^\\]|\\[0abtnvfre "\\NLP_]|\\x[[:xdigit:]]{2}|\\u[[:xdigit:]]{4})*(\\.)`),
		"in double quotes a backslash starts an escape, and YAML has no such escape", "use single quotes, or double the backslash",
	}
)
