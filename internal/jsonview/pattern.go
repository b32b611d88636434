package jsonview

import (
	"reflect"
	"strings"

	"github.com/podlint/podlint/internal/fieldpath"
)

// Pattern is a chain of names that passes through every item of each list on
// its way: containers.env.name stands for containers[i].env[j].name.
type Pattern []string

// ParsePattern splits a dotted chain of names.
func ParsePattern(text string) Pattern {
	if text == "" {
		return nil
	}
	return strings.Split(text, ".")
}

// Any reports whether the test holds for some value that the pattern reaches.
func (p Pattern) Any(value reflect.Value, test func(reflect.Value) bool) bool {
	switch {
	case !value.IsValid():
		return false
	case value.Kind() == reflect.Slice:
		for i := range value.Len() {
			if p.Any(Unwrap(value.Index(i)), test) {
				return true
			}
		}
		return false
	case len(p) == 0:
		return test(value)
	}
	return p[1:].Any(Child(value, p[0]), test)
}

// Each visits every value that the pattern reaches, with its path below at.
func (p Pattern) Each(value reflect.Value, at fieldpath.Path, visit func(reflect.Value, fieldpath.Path)) {
	// Looking first spares building paths that lead nowhere, as most do.
	if !p.Any(value, func(reflect.Value) bool { return true }) {
		return
	}
	switch {
	case value.Kind() == reflect.Slice:
		for i := range value.Len() {
			p.Each(Unwrap(value.Index(i)), at.Index(i), visit)
		}
	case len(p) == 0:
		visit(value, at)
	default:
		p[1:].Each(Child(value, p[0]), at.Key(p[0]), visit)
	}
}

// Text returns the first string that the pattern reaches, or "".
func (p Pattern) Text(value reflect.Value) string {
	var text string
	p.Any(value, func(found reflect.Value) bool {
		if found.Kind() == reflect.String {
			text = found.String()
		}
		return true
	})
	return text
}

// Type returns the type of the values that the pattern reaches in t, or nil if there can be none.
// Below an interface, any name is possible.
func (p Pattern) Type(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	switch {
	case len(p) == 0 || t.Kind() == reflect.Interface:
		return t
	case t.Kind() == reflect.Map:
		return p[1:].Type(t.Elem())
	case t.Kind() == reflect.Struct:
		if field := Lookup(t, p[0]); field != nil {
			return p[1:].Type(field.Type)
		}
	}
	return nil
}
