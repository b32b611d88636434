package fix

import (
	"slices"
	"strings"

	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/loader/manifest"
)

// field works out edits that fit the way in which a field is written.
type field struct{ manifest.Spelling }

func (f field) edit(change *finding.Change) (edit, bool) {
	value := change.Value
	if number, isNumber := value.(int64); isNumber && !f.InJSON && slices.Contains([]string{"mode", "defaultMode"}, lastKey(change.Field)) {
		value = fileMode(number)
	}
	if len(f.Missing) > 0 {
		if change.Action != finding.Set && change.Action != finding.Append {
			return edit{}, false
		}
		return f.addKey(value)
	}
	switch change.Action {
	case finding.Set:
		return f.set(value)
	case finding.Quote:
		return f.quote()
	case finding.Rename:
		return f.replace(f.Key, spell(value, f.Key.Style, f.InFlow))
	case finding.Append:
		items, _ := value.([]string)
		return f.append(items)
	}
	return edit{}, false
}

func (f field) written(token manifest.Token) string { return f.Text[token.Start:token.End] }

// replace rewrites a token that is on one line.
func (f field) replace(token manifest.Token, text string) (edit, bool) {
	onOneLine := token.End > token.Start && token.Style != manifest.Block && !strings.ContainsAny(f.written(token), "\r\n")
	return edit{start: token.Start, end: token.End, text: text}, onOneLine
}

func insert(offset int, text string) edit { return edit{start: offset, end: offset, text: text} }

func (f field) isOpenScalar() bool { return !f.IsMapping && !f.IsList && !f.Secret }

func (f field) set(value any) (edit, bool) {
	if !f.isOpenScalar() {
		return edit{}, false
	}
	text := spell(value, f.styleLike(f.Value), f.InFlow)
	if f.written(f.Value) == "" {
		return insert(f.Value.Start, " "+text), !f.InFlow && strings.HasSuffix(f.Text[:f.Value.Start], ":")
	}
	return f.replace(f.Value, text)
}

func (f field) quote() (edit, bool) {
	if !f.isOpenScalar() || f.Value.Style != manifest.Plain {
		return edit{}, false
	}
	return f.replace(f.Value, spell(f.written(f.Value), manifest.DoubleQuoted, f.InFlow))
}

// styleLike returns the style for a string that stands in place of a token, or beside it.
func (f field) styleLike(token manifest.Token) manifest.Style {
	if f.InJSON {
		return manifest.DoubleQuoted
	}
	return token.Style
}

func (f field) append(items []string) (edit, bool) {
	if !f.IsList || len(items) == 0 {
		return edit{}, false
	}
	inFlow := f.Value.Style == manifest.Flow
	entries := make([]string, len(items))
	for i, item := range items {
		if entries[i] = spell(item, f.styleLike(f.LastValue), inFlow); !inFlow {
			entries[i] = "- " + entries[i]
		}
	}
	return f.extend(entries)
}

// addKey writes the missing steps, and the value under them.
func (f field) addKey(value any) (edit, bool) {
	if !f.IsMapping || slices.ContainsFunc(f.Missing, func(step fieldpath.Step) bool { return step.IsIndex }) {
		return edit{}, false
	}
	inFlow, style := f.Value.Style == manifest.Flow, f.styleLike(manifest.Token{})
	text := spell(value, style, inFlow)
	if inFlow {
		for _, step := range slices.Backward(f.Missing) {
			text = "{" + spell(step.Key, style, true) + ": " + text + "}"
		}
		return f.extend([]string{text[1 : len(text)-1]})
	}
	lines := make([]string, len(f.Missing))
	for depth, step := range f.Missing {
		lines[depth] = strings.Repeat("  ", depth) + spell(step.Key, style, false) + ":"
	}
	lines[len(lines)-1] += " " + text
	return f.extend(lines)
}

// extend adds entries to the end of a mapping or a list. In block style each is a line.
func (f field) extend(entries []string) (edit, bool) {
	switch {
	case f.Value.Style != manifest.Flow:
		before := f.before(f.Value.Start)
		lead := f.lineEnding() + strings.Repeat(" ", len(before))
		return insert(f.endOfLine(f.Value.End), lead+strings.Join(entries, lead)), strings.Trim(before, " -") == ""
	case f.LastEntry == manifest.Token{}:
		return insert(f.Value.Start+1, strings.Join(entries, ", ")), true
	}
	lead := ", "
	if before := f.before(f.LastEntry.Start); strings.TrimSpace(before) == "" {
		lead = "," + f.lineEnding() + before
	}
	// A single pair in a list, as in [a: b], has no braces to add to.
	hasBrackets := f.IsList || f.Text[f.Value.Start] == '{'
	return insert(f.LastValue.End, lead+strings.Join(entries, lead)), hasBrackets && f.written(f.LastValue) != ""
}

// before returns the part of a line that precedes an offset.
func (f field) before(offset int) string {
	return f.Text[strings.LastIndexAny(f.Text[:offset], "\r\n")+1 : offset]
}

func (f field) endOfLine(offset int) int {
	if i := strings.IndexAny(f.Text[offset:], "\r\n"); i >= 0 {
		return offset + i
	}
	return len(f.Text)
}

// lineEnding returns the line end in use around the value.
func (f field) lineEnding() string {
	end := f.endOfLine(f.Value.Start)
	if strings.HasPrefix(f.Text[end:], "\r\n") || end == len(f.Text) && strings.Contains(f.Text, "\r\n") {
		return "\r\n"
	}
	return "\n"
}
