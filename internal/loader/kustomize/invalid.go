package kustomize

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/types"

	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/lazy"
	"github.com/podlint/podlint/internal/loader/manifest"
	"github.com/podlint/podlint/internal/loader/render"
	"github.com/podlint/podlint/internal/suggest"
)

var (
	unknownField = lazy.Regexp(`unknown field "([^"]*)"`)
	embeddedType = lazy.Regexp(`\b[A-Z]\w*\.`)
	wrongType    = lazy.Regexp(`cannot unmarshal (\w+).* into Go struct field \w+\.(\S+) of type (\S+)`)
)

// reportInvalid says why a kustomization cannot be read.
func (b *builder) reportInvalid(k *Kustomization) {
	outline := b.store.Outline(k.File)
	if data, _ := b.store.Bytes(k.File); outline.Unread && strings.Contains(string(data), "{{") {
		b.Report(render.Problem{Message: outline.Path + " is a template, so it was not built", At: render.Start(outline.Path), Excused: true})
		return
	}
	if !b.admitParsed(outline) {
		return
	}
	problem := render.Problem{Message: k.invalid.Error()}
	var target finding.Target
	if found := unknownField().FindStringSubmatch(problem.Message); found != nil {
		target = finding.Target{Field: findKey(outline, func(path fieldpath.Path, _ any) bool { return isUnknown(k, path, found[1]) }), Key: true}
		problem.Message = fmt.Sprintf("a kustomization has no field %q here", found[1])
		if len(target.Field.Steps()) == 1 {
			problem.Message += suggest.DidYouMean(found[1], topLevelKeys())
		}
	} else if found := wrongType().FindStringSubmatch(problem.Message); found != nil {
		keys := embeddedType().ReplaceAllString(found[2], "")
		target.Field = findKey(outline, func(path fieldpath.Path, value any) bool { return keysOf(path) == keys && typeOf(value) == found[1] })
		problem.Message = fmt.Sprintf("%s must be %s, not %s", keys, describeType(found[3]), describeType(found[1]))
	}
	problem.At = render.Locate(outline, target)
	b.Report(problem)
}

// isUnknown reports whether the field at path has this key and was lost in decoding.
func isUnknown(k *Kustomization, path fieldpath.Path, key string) bool {
	steps := path.Steps()
	_, depth := render.Descend(k.fields, steps)
	return steps[len(steps)-1].Key == key && depth < len(steps)
}

func keysOf(path fieldpath.Path) string {
	return string(fieldpath.FromSteps(slices.DeleteFunc(path.Steps(), func(step fieldpath.Step) bool { return step.IsIndex })))
}

// findKey returns the first field of a file that is wanted, or "".
func findKey(file *manifest.File, wanted func(fieldpath.Path, any) bool) fieldpath.Path {
	if len(file.Documents) == 0 {
		return ""
	}
	for path, value := range render.Fields(render.Value(file.Documents[0])) {
		if wanted(path, value) {
			return path
		}
	}
	return ""
}

func topLevelKeys() []string {
	keys := []string{"apiVersion", "kind"}
	for field := range reflect.TypeFor[types.Kustomization]().Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		keys = append(keys, key)
	}
	return keys
}

// typeOf names a value's type as the errors of encoding/json do.
func typeOf(value any) string {
	switch value.(type) {
	case []any:
		return "array"
	case map[string]any:
		return "object"
	case bool:
		return "bool"
	case float64:
		return "number"
	}
	return "string"
}

func describeType(name string) string {
	switch {
	case name == "array" || strings.HasPrefix(name, "[]"):
		return "a list"
	case name == "string" || name == "types.PatchStrategicMerge":
		return "a string"
	case name == "bool":
		return "a boolean"
	case name == "number" || strings.HasPrefix(name, "int"):
		return "a number"
	}
	return "a mapping"
}
