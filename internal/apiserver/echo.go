package apiserver

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podlint/podlint/internal/fieldpath"
)

// An echo is an error that follows from another mistake, or from a value that is not known yet.

// hiddenReads lists the checks whose errors do not name the other fields that they read.
var hiddenReads = []struct {
	// detail is part of the error's; fields are the ends of paths, without indexes.
	detail string
	fields []string
}{
	{selectorMismatch, []string{"spec.selector.*.*", "template.metadata.labels.*"}},
	{"empty selector", []string{"spec.selector.*.*"}},
	{"invalid label selector", []string{"matchLabels.*", "matchExpressions.*"}},
	{"not auto-generated", []string{"spec.manualSelector"}},
	{"container or initContainer names", []string{"template.spec.containers.name", "template.spec.initContainers.name"}},
	{"must match dataSourceRef", []string{"dataSource.*", "dataSourceRef.*"}},
	{"local APIServices", []string{"spec.service"}},
	{"name of a request", []string{"devices.requests.name"}},
	{"requires metadata.name", []string{"metadata.name"}},
	{"+spec.group", []string{"spec.group", "spec.version", "spec.names.plural"}},
}

// declarations are the fields that an error of the type NotFound has searched.
var declarations = []string{"volumes.name", "volumeClaimTemplates.metadata.name", "resourceClaims.name"}

// followsFromLoss reports whether an error may be due to a field that did not decode.
func (r *review) followsFromLoss(c cause) bool {
	parent := r.firstMissing(c).Parent()
	return slices.ContainsFunc(r.lost, func(lost fieldpath.Path) bool {
		// What is missing may be the lost field under another name.
		missing := !c.written && (lost.Parent() == parent || (lost.Within(parent) && (lastKey(lost) == lastKey(c.field) || strings.HasSuffix(string(lost), "]"))))
		return missing || c.field.Within(lost) || lost.Within(c.field) || reads(c, lost)
	})
}

// followsFromPlaceholder reports whether the check that failed has read a placeholder in another field.
func followsFromPlaceholder(c cause, placeholders map[fieldpath.Path]string) bool {
	for path, text := range placeholders {
		if reads(c, path) || strings.Contains(c.Detail, text) {
			return true
		}
	}
	return false
}

// reads reports whether the check that failed reads another field than its own.
func reads(c cause, other fieldpath.Path) bool {
	leadsTo := func(end string) bool { return leadsTo(other, end) }
	for _, hidden := range hiddenReads {
		if strings.Contains(c.Detail, hidden.detail) {
			return slices.ContainsFunc(hidden.fields, leadsTo)
		}
	}
	if c.Type == field.ErrorTypeNotFound {
		return slices.ContainsFunc(declarations, leadsTo)
	}
	if resources, _, found := strings.Cut(string(c.field), ".resources."); found {
		return other.Within(fieldpath.Path(resources).Key("resources")) && (c.Type == field.ErrorTypeRequired || lastKey(other) == lastKey(c.field))
	}
	return isTypeOf(other, c.field) || mentions(c.Detail, lastKey(other))
}

// leadsTo reports whether a path ends with the first keys of a dotted list, in which * is any key.
func leadsTo(path fieldpath.Path, end string) bool {
	steps := slices.DeleteFunc(path.Steps(), func(step fieldpath.Step) bool { return step.IsIndex })
	for keys := strings.Split(end, "."); len(keys) > 0; keys = keys[:len(keys)-1] {
		tail := steps[max(len(steps)-len(keys), 0):]
		if slices.EqualFunc(tail, keys, func(step fieldpath.Step, key string) bool { return key == "*" || key == step.Key }) {
			return true
		}
	}
	return false
}

// mentions reports whether a detail names a field, as "when `type` is 'ClusterIP'" and "requires indexed completion mode" do.
func mentions(detail, key string) bool {
	const longestCommonWord = len("value")
	squeezed := strings.ToLower(strings.ReplaceAll(detail, " ", ""))
	return strings.Contains(detail, key+"`") || (len(key) > longestCommonWord && strings.Contains(squeezed, strings.ToLower(key)))
}

// isTypeOf reports whether a field is the `type` that decides what its neighbour may be.
func isTypeOf(path, neighbour fieldpath.Path) bool {
	return path != neighbour && path == neighbour.Parent().Key("type")
}

// followsFromAnother reports whether an error only repeats one of the others.
func (r *review) followsFromAnother(c cause, all []cause) bool {
	if c.Type == field.ErrorTypeNotFound { // An invalid volume counts as absent.
		_, volumes := r.volumesFor(c)
		return slices.Contains(volumes, c.value)
	}
	return slices.ContainsFunc(all, func(other cause) bool {
		switch {
		case other.Error == c.Error:
			return false
		case other.Type == field.ErrorTypeNotSupported && isTypeOf(other.field, c.field):
			return c.Type == field.ErrorTypeForbidden || strings.HasPrefix(c.Detail, "may only")
		case c.Detail == selectorMismatch:
			return other.field.Within("spec.selector")
		case strings.HasPrefix(c.Detail, "invalid label selector"):
			return other.field.Within(c.field) && other.Detail != c.Detail
		case strings.HasSuffix(c.Detail, "to support scaling to zero replicas"):
			return other.field == "spec.minReplicas"
		}
		// A default is a copy of another field, faults and all.
		return !c.written && other.written && c.Type != field.ErrorTypeRequired && c.value == other.value && c.Detail == other.Detail
	})
}

// volumesFor returns the pod spec of a mount that is at fault and the names that it may use, or "" for another fault.
func (r *review) volumesFor(c cause) (fieldpath.Path, []string) {
	mount := c.field.Parent()
	if key := lastKey(mount); key != "volumeMounts" && key != "volumeDevices" {
		return "", nil
	}
	spec := mount.Parent().Parent().Parent().Parent() // Past the mount's list, its container, and their list.
	return spec, append(r.namesIn(spec.Key("volumes"), "name"), r.namesIn("spec.volumeClaimTemplates", "metadata.name")...)
}
