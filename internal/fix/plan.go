// Package fix turns changes of fields into edits of text, and applies or shows them.
package fix

import (
	"strings"

	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/loader/manifest"
)

// edit replaces a range of a file's text.
type edit struct {
	// original is the whole text that the offsets refer to.
	original   string
	start, end int
	text       string
}

// Plan returns the edits that make a change, or nil if it cannot be made safely.
func Plan(change *finding.Change) *finding.Fix {
	if change == nil {
		return nil
	}
	origin, found := originOf(change)
	if !found {
		return nil
	}
	spelling, editable := origin.Document.Spell(origin.Field)
	if !editable || change.Action == finding.Rename && hasSibling(origin, change.Value) {
		return nil
	}
	e, possible := field{spelling}.edit(change)
	if !possible || e.text == spelling.Text[e.start:e.end] {
		return nil
	}
	e.original = spelling.Text
	location := origin.Document.Span(e.start, e.end)
	location.Origin = e
	return &finding.Fix{Description: change.Description, Edits: []finding.Edit{{Location: location, Text: e.text}}}
}

// originOf returns the text to edit. A rendered field has one only if rendering left it as it is written.
func originOf(change *finding.Change) (manifest.Origin, bool) {
	rendered, isDocument := change.Source.(*manifest.Document)
	if !isDocument || rendered.Tracer == nil {
		return manifest.Origin{Document: rendered, Field: change.Field}, isDocument
	}
	if _, written := rendered.Find(finding.Target{Field: change.Field}); !written {
		return manifest.Origin{}, false
	}
	location := rendered.Locate(finding.Target{Field: change.Field})
	origin, traced := location.Origin.(manifest.Origin)
	if !traced || location.Approximate || lastKey(origin.Field) != lastKey(change.Field) {
		return origin, false
	}
	switch change.Action {
	case finding.Rename:
		return origin, true
	case finding.Append:
		return origin, sameItems(rendered, change.Field, origin)
	case finding.Set:
		// The name to set may bear a prefix or a hash that rendering adds.
		if strings.HasSuffix(strings.ToLower(lastKey(change.Field)), "name") {
			return origin, false
		}
	case finding.Quote:
	}
	want, isScalar := rendered.Written(change.Field)
	got, _ := origin.Document.Written(origin.Field)
	return origin, isScalar && got == want
}

func sameItems(rendered *manifest.Document, list fieldpath.Path, origin manifest.Origin) bool {
	for i := 0; ; i++ {
		want, inRendered := rendered.Written(list.Index(i))
		got, inOrigin := origin.Document.Written(origin.Field.Index(i))
		if !inRendered || !inOrigin || got != want {
			return !inRendered && !inOrigin
		}
	}
}

func lastKey(path fieldpath.Path) string {
	steps := path.Steps()
	if len(steps) == 0 {
		return ""
	}
	return steps[len(steps)-1].Key
}

// hasSibling reports whether a key is taken, so that renaming another to it would lose a value.
func hasSibling(origin manifest.Origin, key any) bool {
	name, _ := key.(string)
	_, taken := origin.Document.Find(finding.Target{Field: origin.Field.Parent().Key(name)})
	return taken
}
