package manifest

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	yamlv2 "go.yaml.in/yaml/v2"

	"github.com/podlint/podlint/internal/lazy"
)

var (
	parserMessage = lazy.Regexp(`(?s)^yaml: (?:line (\d+): )?(.*)`)
	// countedFromZero matches the errors whose line the libraries count from 0.
	countedFromZero = lazy.Regexp(`^did not find expected (key|node content|'|<document)|^found undefined tag`)
)

// clues is what is known of a syntax error. No message quotes the text, which may be a secret.
type clues struct {
	*part
	// problem is the parser's own description.
	problem string
	// stopped is the line where the parser gave up; opened, where the thing that it was reading began;
	// previous, the last line with content before stopped.
	stopped, opened, previous span
}

// explain finds the cause of a parser's error. The parser itself names a symptom, often some lines later.
func (p *part) explain(err error) *fault {
	var known *fault
	switch {
	case errors.As(err, &known):
		return known
	case p.badSeparator != span{}:
		return badSeparator(p)
	case isLimit(err):
		return tooDeep(p.start + max(0, strings.IndexAny(p.source.slice(p.span), "[{")))
	}
	c := p.gatherClues(err)
	for _, diagnose := range []func(clues) *fault{
		conflictMarker, controlCharacter, separatorProblem, jsonProblem, unknownAlias, oddSpace, tabIndent,
		unclosedQuote, missingSpace, needsQuotes, unclosedBracket, missingColon, badIndentation,
	} {
		if cause := diagnose(c); cause != nil {
			return cause
		}
	}
	return &fault{span: p.source.trim(c.stopped), message: "the YAML does not parse: " + c.problem}
}

func isLimit(err error) bool {
	var known *fault
	if errors.As(err, &known) {
		return known.limit
	}
	return strings.Contains(err.Error(), "exceeded max depth")
}

// gatherClues asks kubectl's own version of the library too: it gives the line
// where parsing stopped, and ours the line where the enclosing value began.
func (p *part) gatherClues(err error) clues {
	c := clues{part: p}
	c.problem, c.opened = p.lineOf(err)
	c.stopped = c.opened
	var ignored struct{}
	if again := yamlv2.Unmarshal([]byte(p.source.slice(p.span)+"\n"), &ignored); again != nil {
		if problem, line := p.lineOf(again); problem == c.problem {
			c.stopped = line
		}
	}
	c.previous = p.contentBefore(c.stopped)
	return c
}

func (p *part) lineOf(err error) (problem string, line span) {
	s, number := p.source, 1
	problem = err.Error()
	if match := parserMessage().FindStringSubmatch(problem); match != nil {
		problem = match[2]
		if written, err := strconv.Atoi(match[1]); err == nil {
			if number = written; countedFromZero().MatchString(problem) {
				number++
			}
		}
	}
	return problem, s.line(min(s.lineAt(p.start)+number-1, s.lineAt(max(p.start, p.end-1))))
}

// contentBefore returns the nearest line above with more than a comment, or an empty span.
func (p *part) contentBefore(line span) span {
	s := p.source
	for number := s.lineAt(line.start) - 1; number >= s.lineAt(p.start); number-- {
		if above := s.line(number); skipFiller(s.text[:above.end], above.start) < above.end {
			return above
		}
	}
	return span{}
}

// above returns the lines with content from the one where the parser stopped upward, as far as a cause may lie.
func (c clues) above() []span {
	const reach = 200
	var lines []span
	for line := c.stopped; line != (span{}) && len(lines) < reach; line = c.contentBefore(line) {
		lines = append(lines, line)
	}
	return lines
}

func (c clues) says(texts ...string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(c.problem, text) })
}

// find returns the first match of a pattern within some spans.
func (c clues) find(p pattern, within ...span) *fault {
	for _, at := range within {
		if match := p.expression().FindStringSubmatchIndex(c.source.slice(at)); match != nil {
			return &fault{span: span{at.start + match[2], at.start + match[3]}, message: p.message, help: p.help}
		}
	}
	return nil
}

func jsonProblem(c clues) *fault {
	text := c.source.slice(c.span)
	if !jsonStart().MatchString(text) {
		return nil
	}
	if comment := c.find(jsonComment, c.span); comment != nil {
		return comment
	}
	var syntax *json.SyntaxError
	if err := json.Unmarshal([]byte(text), new(json.RawMessage)); !errors.As(err, &syntax) {
		return nil
	}
	at := c.start + max(0, int(syntax.Offset)-1)
	switch problem := syntax.Error(); {
	case strings.Contains(problem, "unexpected end"):
		end := c.source.trim(c.span).end
		return &fault{span: span{end - 1, end}, message: "the JSON ends before its brackets are closed", help: "add the missing `}` or `]`"}
	case strings.Contains(problem, "after object key:value pair"), strings.Contains(problem, "after array element"):
		return &fault{span: span{at, at + 1}, message: "a comma or a closing bracket is missing before this", help: "add it after the value before"}
	}
	return &fault{span: span{at, at + 1}, message: "this is not valid JSON", help: "check the quotes, colons and commas here"}
}
