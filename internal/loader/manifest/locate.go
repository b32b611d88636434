package manifest

import (
	"strings"

	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/finding"
)

// Locate implements finding.Source. It is safe for concurrent use.
func (d *Document) Locate(target finding.Target) finding.Location {
	if d.Tracer != nil {
		return d.Tracer.Trace(d, target)
	}
	location, _ := d.Find(target)
	return location
}

// Find places a target in the document's own text, whether or not it has a
// Tracer. If the field is not written, it returns the nearest parent and false.
func (d *Document) Find(target finding.Target) (finding.Location, bool) {
	if d.part == nil {
		return finding.Location{File: d.Path, Line: 1, Column: 1, EndLine: 1, EndColumn: 1}, false
	}
	at, conceal, exact := d.find(target)
	location := d.part.source.locate(at, conceal...)
	if exact {
		location.Origin = Origin{Document: d, Field: target.Field}
	}
	return location, exact
}

// Surroundings returns the lines of the document's own text from a little
// above a target to a little below it, masked like an excerpt.
func (d *Document) Surroundings(target finding.Target) []string {
	const reach = 2
	at, conceal, _ := d.find(target)
	s, whole := d.part.source, d.part.source.trim(d.part.span)
	var lines []string
	middle := s.lineAt(at.start)
	for number := max(middle-reach, s.lineAt(whole.start)); number <= min(middle+reach, s.lineAt(whole.end)); number++ {
		lines = append(lines, s.excerpt(s.line(number), conceal))
	}
	return lines
}

// Written returns a scalar's text before kubectl gives it a type, such as yes or 0644, without quotes.
func (d *Document) Written(path fieldpath.Path) (text string, ok bool) {
	if d.part == nil {
		return "", false
	}
	found := d.walk(path)
	if value := found.value.resolved(); len(found.missing) == 0 && value.kind == scalarNode {
		return value.value, true
	}
	return "", false
}

// reached is how far a path leads into a document.
type reached struct {
	// key is nil for a list item and for the root.
	key, value *node
	// missing holds the steps that are not written.
	missing []fieldpath.Step
	// shared is set if the value's text also stands for another field, through an anchor.
	shared bool
	// inFlow is set if the value stands within brackets.
	inFlow bool
}

func (d *Document) walk(path fieldpath.Path) reached {
	at := reached{value: d.part.tree(), missing: d.within.Join(path).Steps()}
	for len(at.missing) > 0 {
		parent, step := at.value.resolved(), at.missing[0]
		key, value, merged := parent.child(step)
		if value == nil {
			break
		}
		at = reached{
			key: key, value: value, missing: at.missing[1:],
			shared: at.shared || merged || value.resolved().aliased,
			inFlow: parent.style == Flow,
		}
	}
	return at
}

func (n *node) child(step fieldpath.Step) (key, value *node, merged bool) {
	switch {
	case !step.IsIndex:
		return n.lookup(step.Key)
	case n.kind == listNode && step.Index < len(n.children):
		return nil, &n.children[step.Index], false
	}
	return nil, nil, false
}

func (d *Document) find(target finding.Target) (at span, conceal []span, exact bool) {
	found, text := d.walk(target.Field), d.part.text()
	exact = len(found.missing) == 0
	if len(found.missing) == len(target.Field.Steps()) {
		return d.headline(found).span(text), nil, exact
	}
	value := found.value.resolved()
	if target.Conceal {
		conceal = scalarSpans(text, value, map[*node]bool{})
	}
	if found.key != nil && (target.Key || !exact) {
		return found.key.extent(text), conceal, exact
	}
	if exact && value.kind == scalarNode {
		if from, to := narrow(value.value, target); !isAllSpace(value.value[from:to]) {
			return value.spanOf(text, from, to), conceal, true
		}
	}
	return found.span(text), conceal, exact
}

// headline returns the field that stands for the whole object.
func (d *Document) headline(root reached) reached {
	for _, path := range []fieldpath.Path{"metadata.name", "metadata.generateName", "kind"} {
		if found := d.walk(path); len(found.missing) == 0 {
			return found
		}
	}
	return root
}

// span returns a scalar's value, the key of anything else, and the first line of a list item.
func (r reached) span(text string) span {
	value := r.value.resolved()
	switch {
	case value.kind == scalarNode && !value.isOmitted():
		return value.head(text)
	case r.key != nil:
		return r.key.extent(text)
	case value.isOmitted():
		return span{max(0, value.start-1), value.start}
	}
	return r.value.head(text)
}

// narrow returns the range of a value that a target's Line and Text pick; an empty one if they pick nothing.
func narrow(value string, target finding.Target) (from, to int) {
	if target.Line > 0 {
		number := 0
		for line := range strings.Lines(value) {
			from, to = to, to+len(line)
			if number++; number == target.Line {
				break
			}
		}
		if i := strings.Index(value[from:to], target.Text); target.Text != "" && i >= 0 {
			return from + i, from + i + len(target.Text)
		}
		return from, to
	}
	if i := strings.Index(value, target.Text); i >= 0 {
		return i, i + len(target.Text)
	}
	return 0, 0
}
