package apiserver_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/podlint/podlint/internal/apiserver"
	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/loader/manifest"
)

// eachEdit replaces each field in turn, in every valid object of mutations.jsonl, and hands over the refusals.
func eachEdit(t *testing.T, edit func(path fieldpath.Path, value any) any, check func(id string, path fieldpath.Path, refusals []finding.Draft)) {
	t.Helper()
	server := newServer(t, apiserver.Options{Version: "1.34"})
	for _, verdict := range readVerdicts(t, "mutations.jsonl") {
		if !verdict.Accepted {
			continue
		}
		document := read(t, verdict.YAML)[0]
		var tree map[string]any
		if err := json.Unmarshal(document.JSON, &tree); err != nil {
			t.Fatal(err)
		}
		walk("", tree, func(path fieldpath.Path, value any, set func(any)) {
			replacement := edit(path, value)
			if replacement == nil || path == "apiVersion" || path == "kind" || isFreeForm(path) {
				return
			}
			set(replacement)
			defer set(value)
			data, err := json.Marshal(tree)
			if err != nil {
				t.Fatal(err)
			}
			edited := &manifest.Document{APIVersion: document.APIVersion, Kind: document.Kind, JSON: data}
			_, drafts := server.Admit([]*manifest.Document{edited}, nil, everything)
			check(verdict.ID, path, slices.DeleteFunc(drafts, func(draft finding.Draft) bool { return !isRefusal(draft) }))
		})
	}
}

// isFreeForm is true inside the fields that hold a language of their own.
func isFreeForm(path fieldpath.Path) bool {
	return strings.Contains(string(path), "opaque.parameters") || strings.Contains(string(path), "openAPIV3Schema.")
}

func walk(path fieldpath.Path, value any, visit func(path fieldpath.Path, value any, set func(any))) {
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			visit(path.Key(key), value[key], func(other any) { value[key] = other })
			walk(path.Key(key), value[key], visit)
		}
	case []any:
		for i := range value {
			visit(path.Index(i), value[i], func(other any) { value[i] = other })
			walk(path.Index(i), value[i], visit)
		}
	}
}

func TestAPlaceholderIsNeverAnError(t *testing.T) {
	t.Parallel()
	eachEdit(t, func(fieldpath.Path, any) any { return "${VALUE}" }, func(id string, path fieldpath.Path, refusals []finding.Draft) {
		for _, refusal := range refusals {
			t.Errorf("%s, %s: %s: %s", id, path, refusal.At.Field, refusal.Message)
		}
	})
}

func TestAWrongTypeIsOneFinding(t *testing.T) {
	t.Parallel()
	misfit := func(_ fieldpath.Path, value any) any {
		if _, isList := value.([]any); isList {
			return true
		}
		return []any{"a"}
	}
	eachEdit(t, misfit, func(id string, path fieldpath.Path, refusals []finding.Draft) {
		if len(refusals) != 1 || refusals[0].At.Field != path {
			t.Errorf("%s, %s: got %d findings", id, path, len(refusals))
			for _, refusal := range refusals {
				t.Log(refusal.At.Field, refusal.Message)
			}
		}
	})
}
