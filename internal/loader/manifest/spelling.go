package manifest

import (
	"strings"

	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/finding"
)

// Origin is a field of a file's own text. Find leaves it in a Location, so that
// a fix can follow a rendered field back to where it is written.
type Origin struct {
	Document *Document
	Field    fieldpath.Path
}

// Token is a key or a value as it is written.
type Token struct {
	// Start and End are byte offsets in the file's decoded text.
	Start, End int
	Style      Style
}

// Spelling says how a field is written, which is what an edit must fit.
type Spelling struct {
	// Text is the decoded text of the whole file.
	Text string
	// Missing holds the steps of the path that are not written. The rest then describes the nearest parent.
	Missing []fieldpath.Step
	// Key is empty for a list item; Value, for a key that has none.
	Key, Value        Token
	IsMapping, IsList bool
	// LastEntry is the last key of a mapping or item of a list. LastValue differs from it only in a mapping.
	LastEntry, LastValue Token
	// InFlow is set within brackets, and InJSON in a JSON document.
	InFlow, InJSON bool
	// Secret is set if output must not show the value.
	Secret bool
}

// Spell describes a field. It returns false where an edit would change more than
// that field: under an anchor that an alias uses, with a tag, or before blank
// lines that a block scalar keeps.
func (d *Document) Spell(path fieldpath.Path) (Spelling, bool) {
	if d.part == nil {
		return Spelling{}, false
	}
	found, text := d.walk(path), d.part.text()
	value := found.value
	if found.shared || value.tag != "" || value.keepsBlankLines() {
		return Spelling{}, false
	}
	spelling := Spelling{
		Text: d.part.source.text, Missing: found.missing, Value: value.token(text),
		IsMapping: value.kind == mappingNode, IsList: value.kind == listNode,
		InFlow: found.inFlow, InJSON: d.part.isJSON,
		Secret: value.kind == scalarNode && len(d.part.secretsIn(value.extent(text))) > 0,
	}
	if found.key != nil {
		spelling.Key = found.key.token(text)
	}
	if last := len(value.children) - 1; last >= 0 {
		spelling.LastValue = value.children[last].token(text)
		spelling.LastEntry = spelling.LastValue
		if spelling.IsMapping {
			spelling.LastEntry = value.children[last-1].token(text)
		}
	}
	return spelling, true
}

// Span returns the place of a range of Spelling.Text that lies within one line.
func (d *Document) Span(start, end int) finding.Location {
	return d.part.source.locate(span{start, end})
}

func (n *node) token(text string) Token {
	at := n.extent(text)
	return Token{Start: at.start, End: at.end, Style: n.style}
}

// keepsBlankLines reports whether a value ends in a block scalar whose last lines are blank.
func (n *node) keepsBlankLines() bool {
	for len(n.children) > 0 {
		n = &n.children[len(n.children)-1]
	}
	return n.style == Block && strings.Count(n.value[len(strings.TrimRightFunc(n.value, isSpace)):], "\n") > 1
}
