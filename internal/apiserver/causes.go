package apiserver

import (
	"encoding/json"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podlint/podlint/internal/fieldpath"
)

const selectorMismatch = "`selector` does not match template `labels`"

// causes places the server's errors, and keeps one for each mistake that has not been reported yet.
func (r *review) causes(errors field.ErrorList) []cause {
	var placed []cause
	for _, err := range errors {
		// The server adds this one to the errors that kept it from running a definition's rules.
		if strings.HasPrefix(err.Detail, "some validation rules were not checked") {
			continue
		}
		if c := r.place(err); !r.restsOnPlaceholder(c) {
			placed = append(placed, c)
		}
	}
	var kept []cause
	seen := map[fieldpath.Path]bool{}
	for _, c := range placed {
		spot := r.firstMissing(c)
		if !seen[spot] && !r.followsFromLoss(c) && !r.followsFromAnother(c, placed) {
			seen[spot] = true
			kept = append(kept, c)
		}
	}
	return kept
}

// firstMissing returns the cause's field, or the absent parent that explains it and its siblings.
func (r *review) firstMissing(c cause) fieldpath.Path {
	spot := c.field
	for !c.written && spot != "" {
		if _, written := lookup(r.written(), spot.Parent()); written {
			break
		}
		spot = spot.Parent()
	}
	return spot
}

// restsOnPlaceholder reports whether the server refused text that will have been replaced, and marks that as unknown.
func (r *review) restsOnPlaceholder(c cause) bool {
	if c.key {
		if hasPlaceholder(c.value) {
			r.markUnknown(r.asWritten(c.field), c.value)
		}
		return hasPlaceholder(c.value)
	}
	value, _ := lookup(r.written(), c.field)
	// A definition's rule does not say which fields it read.
	if isScalar(value) || (r.kind == nil && c.Type == field.ErrorTypeInvalid) || quotesPlaceholder(c.BadValue) {
		return r.markPlaceholders(c.field) || quotesPlaceholder(c.BadValue)
	}
	return false
}

func quotesPlaceholder(refused any) bool {
	var plain any
	if data, err := json.Marshal(refused); err != nil || json.Unmarshal(data, &plain) != nil {
		return false
	}
	for _, text := range texts("", plain) {
		if hasPlaceholder(text) {
			return true
		}
	}
	return false
}

// followsFromLoss reports whether an error may be due to a field that did not decode, or whose value is unknown.
func (r *review) followsFromLoss(c cause) bool {
	spot := r.firstMissing(c)
	return slices.ContainsFunc(r.lost, func(lost fieldpath.Path) bool {
		return dependsOn(c, lost) || (!c.written && spot.Parent() == lost.Parent())
	}) || slices.ContainsFunc(r.object.Unknown, func(unknown fieldpath.Path) bool {
		return dependsOn(c, unknown)
	})
}

// dependsOn reports whether the check that failed reads another field.
func dependsOn(c cause, other fieldpath.Path) bool {
	names := func(words ...string) bool {
		return slices.ContainsFunc(other.Steps(), func(step fieldpath.Step) bool { return slices.Contains(words, step.Key) })
	}
	switch {
	case c.field.Within(other), other.Within(c.field), isTypeOf(other, c.field):
		return true
	case c.Detail == selectorMismatch:
		return names("selector", "labels", "matchLabels") || lastKey(other) == "metadata"
	case c.Type == field.ErrorTypeNotFound:
		return names("volumes", "volumeClaimTemplates", "resourceClaims")
	case strings.Contains(string(c.field), "resources."):
		return names("resources") && other.Within(c.field.Parent().Parent())
	}
	// An error names the neighbour that it compares with, as in "when `type` is 'ClusterIP'".
	const common = len("name")
	key := lastKey(other)
	return c.field.Within(other.Parent()) && (strings.Contains(c.Detail, "`"+key+"`") || (len(key) > common && strings.Contains(c.Detail, key)))
}

// isTypeOf reports whether a field is the `type` that decides what its neighbour may be.
func isTypeOf(path, neighbour fieldpath.Path) bool {
	return path != neighbour && path == neighbour.Parent().Key("type")
}

// followsFromAnother reports whether an error only repeats one of the others.
func (r *review) followsFromAnother(c cause, all []cause) bool {
	return slices.ContainsFunc(all, func(other cause) bool {
		switch {
		case other.Error == c.Error:
			return false
		case other.Type == field.ErrorTypeNotSupported && isTypeOf(other.field, c.field):
			return c.Type == field.ErrorTypeForbidden || strings.HasPrefix(c.Detail, "may only")
		case c.Detail == selectorMismatch, strings.HasPrefix(c.Detail, "invalid label selector"):
			return other.field.Within("spec.selector") && other.Detail != selectorMismatch && !strings.HasPrefix(other.Detail, "invalid label selector")
		case strings.HasSuffix(c.Detail, "to support scaling to zero replicas"):
			return other.field == "spec.minReplicas"
		case c.Type == field.ErrorTypeNotFound: // An invalid volume counts as absent.
			return r.declaresVolume(other.field, c.value)
		}
		// A default is a copy of another field, faults and all.
		return !c.written && other.written && c.Type != field.ErrorTypeRequired && c.value == other.value && c.Detail == other.Detail
	})
}

// declaresVolume reports whether a field is part of a volume with this name.
func (r *review) declaresVolume(path fieldpath.Path, name string) bool {
	for ; path != ""; path = path.Parent() {
		if written, _ := lookup(r.written(), path.Key("name")); lastKey(path) == "volumes" && written == name {
			return true
		}
	}
	return false
}
