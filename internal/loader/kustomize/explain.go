package kustomize

import (
	"fmt"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"sigs.k8s.io/kustomize/api/types"

	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/loader/manifest"
	"github.com/podlint/podlint/internal/loader/render"
	"github.com/podlint/podlint/internal/suggest"
)

// wording restates one kind of Kustomize's errors.
type wording struct {
	pattern       *regexp.Regexp
	message, help string
	// needsObject marks an error that an absent object causes.
	needsObject bool
	// excused is as in render.Problem.
	excused bool
}

var wordings = sync.OnceValue(func() []wording {
	const id = `(?P<kind>\w+)\.[^/\s]*/(?P<name>\S+)\.[^.\s]+?` // Deployment.v1.apps/web.[noNs]
	match := regexp.MustCompile
	return []wording{
		{
			pattern: match(`no matches for \w+ ` + id + `(;|$)`), needsObject: true,
			message: `the patch is for $kind "$name", which is not among the resources`,
			help:    "give the patch the apiVersion, kind, name and namespace that the object has in its base",
		},
		{
			pattern: match(`already registered id: ` + id + `"?$`),
			message: `$kind "$name" is included twice`,
			help:    "list it once; to change an object of a base, use `patches`",
		},
		{
			pattern: match(`resource with name (\S+) does not match`), needsObject: true,
			message: `replicas are set for "$1", but no workload has that name`,
			help:    "use the name that the workload has in its base",
		},
		{
			pattern: match(`Kind:"(\w+)".*Name:"([^"]*)".* does not exist; cannot merge or replace`), needsObject: true,
			message: `the generator is to merge into or replace $1 "$2", which is not among the resources`,
			help:    "give it the name and namespace of the base's generator, or remove `behavior`",
		},
		{
			pattern: match(`Kind:"(\w+)".*Name:"([^"]*)".* exists; behavior must be merge or replace`),
			message: `the generator makes $1 "$2", which exists already`,
			help:    "set `behavior: merge` or `behavior: replace`",
		},
		{
			pattern: match(`(?:doc is missing (?:path|key): |error in \w+ for path: )["']?(/[^\s"':]*)`),
			message: "the JSON patch changes $1, which the object does not have",
			help:    "correct the path, or add its parent first",
		},
		{
			pattern: match(`nothing selected by (\S+)`), needsObject: true,
			message: "the source of a replacement, $1, is not among the resources",
		},
		{
			pattern: match(`var '\{(\S+) .* cannot be mapped`), needsObject: true,
			message: "the variable $1 names an object or field that is not among the resources",
		},
		{pattern: match(`cycle detected`), message: "the kustomization includes itself, or a folder above it"},
		{pattern: match(`missing (kind|metadata\.name) in object`), message: "a document has no $1"},
		{pattern: match(`invalid literal source|invalid key name|not a valid key name`), message: "the generator has an entry that is not KEY=value"},
		{pattern: match(`unable to parse SM or JSON patch`), message: "the patch is neither an object with a kind and a name, nor a list of JSON patch operations"},
		{pattern: match(`plugins? .*disabled|disabled.* plugin|--enable-helm`), message: "a plugin was left out, because podlint runs no programs", help: pipeHelp, excused: true},
		{pattern: match(render.ErrOffline.Error()), message: "a remote file was left out, because it needs the network", help: pipeHelp, excused: true},
	}
})

var (
	// wrapping matches the context that Kustomize puts before an error at each level.
	wrapping = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?s)^.*(?:recursed (?:accumulation of|merging from) path '[^']*': |accumulateDirectory: "|\n` + "`: )")
	})
	// quotation matches where an error starts to quote its input, which may be secret.
	quotation = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile("(?s)(\\s*\\[patch: | in object | for value | in\\n| from \\[|\\s*`| map\\[).*")
	})
)

// rootCause strips an error of what depends on the kustomization from which it was reached.
func rootCause(err error) string {
	text := err.Error()
	if strings.Contains(text, "accumulateDirectory: \"") { // A Component's error is quoted.
		text = strings.TrimRight(strings.NewReplacer(`\n`, "\n", `\`, "").Replace(text), `"`)
	}
	return wrapping().ReplaceAllString(text, "")
}

// explain words a failed build, and reports whether an absent object is the cause.
func (b *builder) explain(failed *Kustomization, culprit *entry, err error) (problem render.Problem, needsObject bool) {
	cause := rootCause(err)
	shown := quotation().ReplaceAllString(cause, "")
	shown = strings.ReplaceAll(strings.Join(strings.Fields(shown), " "), failed.Dir+string(filepath.Separator), "")
	problem = render.Problem{Message: b.store.Name(failed.Dir) + " does not build: " + shown}
	var name string
	for _, known := range wordings() {
		if found := known.pattern.FindStringSubmatchIndex(cause); found != nil {
			problem.Message = string(known.pattern.ExpandString(nil, known.message, cause, found))
			problem.Help, problem.Excused, needsObject = known.help, known.excused, known.needsObject
			name = string(known.pattern.ExpandString(nil, "$name", cause, found))
			break
		}
	}
	if culprit == nil {
		problem.At = b.locate(failed, finding.Target{})
		return problem, needsObject
	}
	problem.At = b.locate(culprit.owner, finding.Target{Field: culprit.field, Conceal: culprit.inline != "" && culprit.mayHoldSecret()})
	if inFile, found := b.placeInFile(culprit, name, cause); found {
		problem.Related = []finding.Place{{Source: problem.At, Label: "listed here"}}
		problem.At = inFile
	}
	return problem, needsObject
}

// placeInFile finds, in the file that an entry names, the object or the operation that an error speaks of.
func (b *builder) placeInFile(e *entry, name, cause string) (finding.Location, bool) {
	if e.role == roleGenerator || e.inline != "" {
		return finding.Location{}, false
	}
	documents := b.content(e).Documents
	if len(documents) == 0 {
		return finding.Location{}, false
	}
	document := documents[max(0, slices.IndexFunc(documents, func(d *manifest.Document) bool { return d.Name == name }))]
	operations, _ := render.Value(document).([]any)
	for i, operation := range operations {
		if pointer, _ := render.Child(operation, fieldpath.Step{Key: "path"}); strings.Contains(cause, fmt.Sprint(pointer)) {
			return document.Locate(finding.Target{Field: fieldpath.Path("").Index(i).Key("path")}), true
		}
	}
	return document.Locate(finding.Target{}), true
}

var (
	unknownField = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`unknown field "([^"]*)"`) })
	wrongType    = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`cannot unmarshal (\w+).* into Go struct field \w+\.(\S+) of type (\S+)`)
	})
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
		target = finding.Target{Field: findKey(outline, func(path fieldpath.Path) bool { return isUnknown(k, path, found[1]) }), Key: true}
		problem.Message = fmt.Sprintf("a kustomization has no field %q here", found[1])
		if len(target.Field.Steps()) == 1 {
			problem.Message += suggest.DidYouMean(found[1], topLevelKeys())
		}
	} else if found := wrongType().FindStringSubmatch(problem.Message); found != nil {
		target.Field = findKey(outline, func(path fieldpath.Path) bool { return keysOf(path) == found[2] })
		problem.Message = fmt.Sprintf("%s must be %s, not %s", found[2], describeType(found[3]), describeType(found[1]))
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
func findKey(file *manifest.File, wanted func(fieldpath.Path) bool) fieldpath.Path {
	if len(file.Documents) == 0 {
		return ""
	}
	for path := range render.Fields(render.Value(file.Documents[0])) {
		if wanted(path) {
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
