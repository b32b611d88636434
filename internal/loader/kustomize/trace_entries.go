package kustomize

import (
	"cmp"
	"slices"
	"strings"

	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/loader/manifest"
	"github.com/podlint/podlint/internal/loader/render"
)

// layersOf returns what a kustomization does to the object.
func (t *tracer) layersOf(k *Kustomization) []layer {
	var layers []layer
	for _, e := range k.entries {
		switch {
		case e.role == rolePatch:
			layers = append(layers, t.patchLayers(e)...)
		case e.role == roleGenerator && strings.EqualFold(e.list, t.rendered.Kind+"Generator") && t.isGeneratedAs(textAt(e.value, "name")):
			layers = append(layers, t.generatorLayer(e))
		case e.list == "images":
			layers = append(layers, t.imageLayer(e))
		case e.list == "replicas" && t.wasNamed(textAt(e.value, "name")):
			layers = append(layers, t.settingLayer(k, func(path fieldpath.Path) []fieldpath.Path {
				return only(path == "spec.replicas", e.field.Key("count"))
			}))
		}
	}
	return append(layers, t.settingLayer(k, k.metadataSettings))
}

// isGeneratedAs reports whether name is the longest name of a generator within the object's name.
func (t *tracer) isGeneratedAs(name string) bool {
	return t.wasNamed(name) && !slices.ContainsFunc(entriesOf(t.top), func(other *entry) bool {
		longer := textAt(other.value, "name")
		return strings.EqualFold(other.list, t.rendered.Kind+"Generator") && len(longer) > len(name) && t.wasNamed(longer)
	})
}

func only(condition bool, field fieldpath.Path) []fieldpath.Path {
	if condition {
		return []fieldpath.Path{field}
	}
	return nil
}

// settingLayer is the first of the fields that a kustomization has, among those that may set a rendered one.
func (t *tracer) settingLayer(k *Kustomization, candidates func(rendered fieldpath.Path) []fieldpath.Path) layer {
	return func(steps []fieldpath.Step) (written, bool) {
		for _, field := range candidates(fieldpath.FromSteps(steps)) {
			if value, depth := render.Descend(k.fields, field.Steps()); depth == len(field.Steps()) {
				return written{value, t.locator(k, field)}, true
			}
		}
		return written{}, false
	}
}

func (t *tracer) locator(k *Kustomization, field fieldpath.Path) func(finding.Target) finding.Location {
	return at(field, func(target finding.Target) finding.Location { return t.locate(k, target) })
}

// metadataSettings returns the fields of k that may set a namespace, a label or an annotation.
func (k *Kustomization) metadataSettings(rendered fieldpath.Path) []fieldpath.Path {
	steps := rendered.Steps()
	if len(steps) < 2 {
		return nil
	}
	switch parent, key := steps[len(steps)-2].Key, steps[len(steps)-1].Key; parent {
	case "annotations":
		return []fieldpath.Path{fieldpath.Path("commonAnnotations").Key(key)}
	case "labels", "matchLabels", "selector":
		fields := []fieldpath.Path{fieldpath.Path("commonLabels").Key(key)}
		for i, label := range k.spec.Labels {
			reaches := label.IncludeSelectors || label.IncludeTemplates && parent == "labels" || rendered.Within("metadata")
			fields = append(fields, only(reaches, fieldpath.Path("labels").Index(i).Key("pairs").Key(key))...)
		}
		return fields
	}
	return only(rendered == "metadata.namespace", "namespace")
}

// imageLayer is an item of `images`. It wrote an image that has its name and its tag or digest.
func (t *tracer) imageLayer(e *entry) layer {
	name := cmp.Or(textAt(e.value, "newName"), textAt(e.value, "name"))
	return func(steps []fieldpath.Step) (written, bool) {
		value, _ := render.Descend(t.value, steps)
		image, _ := value.(string)
		version, named := strings.CutPrefix(image, name)
		if steps[len(steps)-1].Key != "image" || !named || version != "" && !strings.ContainsAny(version[:1], ":@") {
			return written{}, false
		}
		for _, key := range []string{"digest", "newTag", "newName"} {
			if part := textAt(e.value, key); part != "" {
				return written{image, t.locator(e.owner, e.field.Key(key))}, strings.Contains(image, part)
			}
		}
		return written{}, false
	}
}

// generatorLayer is an item of `configMapGenerator` or `secretGenerator`.
func (t *tracer) generatorLayer(e *entry) layer {
	return func(steps []fieldpath.Step) (written, bool) {
		value, _ := render.Descend(t.value, steps)
		path := fieldpath.FromSteps(steps)
		switch parent := path.Parent(); {
		case parent == "data" || parent == "binaryData":
			locate := t.generatedKey(e, steps[1].Key)
			return written{value, locate}, locate != nil
		case path == "type" || path == "metadata.namespace":
			key := steps[len(steps)-1].Key
			return written{textAt(e.value, key), t.locator(e.owner, e.field.Key(key))}, true
		}
		name := t.locator(e.owner, e.field.Key("name"))
		return written{value, func(finding.Target) finding.Location { return name(finding.Target{}) }},
			t.base == nil && (len(steps) == 1 || path == "metadata.name") && textAt(e.value, "behavior") != "merge"
	}
}

// generatedKey finds the literal, the file or the line of an env file that gives a key. It returns nil if none does.
func (t *tracer) generatedKey(e *entry, key string) func(finding.Target) finding.Location {
	for path, value := range render.Fields(e.value) {
		text, _ := value.(string)
		field := e.field.Join(path)
		fileKey, _ := splitFileSource(text)
		ref := slices.IndexFunc(e.references, func(ref reference) bool { return ref.field == field })
		switch list := path.Steps()[0].Key; {
		case list == "literals" && strings.HasPrefix(text, key+"="):
			return t.locator(e.owner, field)
		case ref < 0:
		case list == "files" && fileKey == key:
			return t.fileLocator(e, e.references[ref])
		case list != "files":
			if locate := t.envLocator(e.references[ref].path, key); locate != nil {
				return locate
			}
		}
	}
	return nil
}

// fileLocator points into a file that is a key's value when a target names some of its text, and else at the entry.
func (t *tracer) fileLocator(e *entry, ref reference) func(finding.Target) finding.Location {
	return func(target finding.Target) finding.Location {
		if target.Conceal || target.Key || target.Line == 0 && target.Text == "" {
			return t.locate(e.owner, finding.Target{Field: ref.field})
		}
		if target.Line == 0 {
			data, _ := t.store.Bytes(ref.path) // The build has read it.
			before, _, _ := strings.Cut(string(data), target.Text)
			target.Line = 1 + strings.Count(before, "\n")
		}
		return t.store.Outline(ref.path).LineLocation(target.Line, target.Text)
	}
}

func (t *tracer) envLocator(path, key string) func(finding.Target) finding.Location {
	data, _ := t.store.Bytes(path) // The build has read it.
	text, _ := manifest.Decode(data)
	index := slices.IndexFunc(strings.Split(string(text), "\n"), func(line string) bool {
		return strings.HasPrefix(strings.TrimSpace(line), key+"=")
	})
	if index < 0 {
		return nil
	}
	return func(target finding.Target) finding.Location {
		location := t.store.Outline(path).LineLocation(index+1, "")
		if before, value, _ := strings.Cut(location.Excerpt, "="); target.Conceal {
			location.Excerpt = before + "=" + strings.Map(func(rune) rune { return '*' }, value)
		}
		return location
	}
}
