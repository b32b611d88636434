package cluster

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/finding"
)

// Place is a field of an object. To a rule it is an opaque string, which the
// rule hands back to say where a finding belongs.
type Place struct {
	object *Object
	field  fieldpath.Path
}

// in returns the place of a field below p, such as "spec.ports".
func (p Place) in(below fieldpath.Path) Place { return Place{p.object, p.field.Join(below)} }

// key returns the place of a map entry.
func (p Place) key(key string) Place { return Place{p.object, p.field.Key(key)} }

// item returns the place of a list item.
func (p Place) item(i int) Place { return Place{p.object, p.field.Index(i)} }

// MarshalText implements encoding.TextMarshaler.
func (p Place) MarshalText() ([]byte, error) {
	if p.object == nil {
		return nil, nil
	}
	return append(append(strconv.AppendInt(nil, int64(p.object.id), 10), ':'), p.field...), nil
}

// ParsePlace reads a place that a rule has handed back.
func (c *Cluster) ParsePlace(text string) (Place, error) {
	number, field, found := strings.Cut(text, ":")
	id, err := strconv.Atoi(number)
	if !found || err != nil || id < 0 || id >= len(c.objects)+len(c.outsiders) {
		return Place{}, fmt.Errorf("%q is not a place taken from the input", text)
	}
	if outside := id - len(c.objects); outside >= 0 {
		return Place{c.outsiders[outside], fieldpath.Path(field)}, nil
	}
	return Place{c.objects[id], fieldpath.Path(field)}, nil
}

// Written returns the document and field where the user wrote what lies below
// the place. It fails for an operator's own choice and for a value that is
// filled in later, for which nobody is blamed.
func (p Place) Written(below fieldpath.Path) (finding.Source, fieldpath.Path, bool) {
	o, field := p.object, p.field.Join(below)
	if o.spot != nil {
		return o.spot, "", true
	}
	if o.origin != nil {
		var traced bool
		if field, traced = o.origin.trace(field); !traced {
			return nil, "", false
		}
	}
	return o.source.Document, field, !slices.ContainsFunc(o.source.Unknown, field.Within)
}

// Creator returns the custom resource for which an operator would create the place's object, or nil.
func (p Place) Creator() finding.Source {
	if p.object.origin == nil {
		return nil
	}
	return p.object.source.Document
}

// Asked reports whether the user asked about the place's object, which is otherwise only context.
func (p Place) Asked() bool { return p.object != nil && p.object.asked }
