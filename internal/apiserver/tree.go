package apiserver

import (
	"fmt"
	"iter"
	"maps"
	"slices"

	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	kjson "sigs.k8s.io/json"

	"github.com/podlint/podlint/internal/fieldpath"
)

// written returns the object as JSON values. Most objects are valid, and never need it.
func (r *review) written() map[string]any {
	if r.tree == nil {
		utilruntime.Must(kjson.UnmarshalCaseSensitivePreserveInts(r.object.Document.JSON, &r.tree))
		if len(r.object.Document.Encrypted) > 0 {
			delete(r.tree, "sops") // Decryption takes it away.
		}
	}
	return r.tree
}

// asWritten puts back the misspelt keys of a path into the mended tree.
func (r *review) asWritten(field fieldpath.Path) fieldpath.Path {
	for parent := field; parent != "" && len(r.renamed) > 0; parent = parent.Parent() {
		if written, found := r.renamed[parent]; found {
			below, _ := field.Below(parent)
			return written.Join(below)
		}
	}
	return field
}

// namesIn returns a text field of each item of a list, or "" for an item that lacks it.
func (r *review) namesIn(list, name fieldpath.Path) []string {
	items, _ := lookup(r.written(), list)
	var names []string
	for _, item := range children(list, items) {
		value, _ := lookup(item, name)
		text, _ := value.(string)
		names = append(names, text)
	}
	return names
}

// lookup returns the value of a field. A null counts as absent.
func lookup(value any, field fieldpath.Path) (any, bool) {
	value = field.In(value)
	return value, value != nil
}

// children yields the entries of a map, sorted, or the items of a list.
func children(field fieldpath.Path, value any) iter.Seq2[fieldpath.Path, any] {
	return func(yield func(fieldpath.Path, any) bool) {
		switch value := value.(type) {
		case map[string]any:
			for _, key := range slices.Sorted(maps.Keys(value)) {
				if !yield(field.Key(key), value[key]) {
					return
				}
			}
		case []any:
			for i, item := range value {
				if !yield(field.Index(i), item) {
					return
				}
			}
		}
	}
}

// texts yields each scalar at or below a field, as text.
func texts(field fieldpath.Path, value any) iter.Seq2[fieldpath.Path, string] {
	return func(yield func(fieldpath.Path, string) bool) {
		if isScalar(value) {
			yield(field, fmt.Sprint(value))
			return
		}
		for path, below := range children(field, value) {
			for path, text := range texts(path, below) {
				if !yield(path, text) {
					return
				}
			}
		}
	}
}

func isScalar(value any) bool {
	switch value.(type) {
	case string, bool, int64, float64:
		return true
	}
	return false
}
