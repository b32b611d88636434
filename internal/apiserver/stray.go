package apiserver

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/suggest"
)

const (
	// fewFields is how many field names a help text will list.
	fewFields = 10
	// A misplaced field is looked for this many levels away; a near one is likelier than a misspelling.
	nearLevels, farLevels = 2, 5
)

// rejectField reports a key that its mapping does not have, and returns the key that it is a misspelling of, or "".
func (m *mender) rejectField(at site, key string, value any) string {
	path := at.path.Key(key)
	if hasPlaceholder(key) {
		m.markUnknown(path, key)
		m.lost = append(m.lost, at.mended)
		return ""
	}
	if at.path == "" && m.isMissingType(key) {
		return ""
	}
	draft := finding.Draft{
		Rule:    ruleUnknownField,
		Message: fmt.Sprintf("%s has an unknown field %q", m.subject(), key),
		At:      m.at(path),
	}
	draft.At.Key, draft.At.Label = true, "unknown field"
	if value == nil { // kubectl apply leaves out a null, and kubectl create does not.
		draft.Severity = finding.Warning
	}
	meant := m.diagnose(at, key, value, &draft)
	m.report(draft)
	if meant == "" {
		m.lose(at.mended.Key(key))
		return ""
	}
	m.object.Partial = true
	if m.renamed == nil {
		m.renamed = map[fieldpath.Path]fieldpath.Path{}
	}
	m.renamed[at.mended.Key(meant)] = path
	return meant
}

// isMissingType reports whether a key is a miswritten apiVersion or kind, which has its own finding.
func (m *mender) isMissingType(key string) bool {
	document := m.object.Document
	return (document.APIVersion == "" && strings.EqualFold(key, "apiVersion")) || (document.Kind == "" && strings.EqualFold(key, "kind"))
}

// diagnose completes the draft with the likeliest cause, and returns the key meant if there is just one.
func (m *mender) diagnose(at site, key string, value any, draft *finding.Draft) string {
	if since := at.shape.since[key]; since > 0 {
		draft.Message = fmt.Sprintf("%s has the field %q, which is unknown before Kubernetes %s", m.subject(), key, release(since))
		draft.Help = "remove it, or set --kubernetes-version to that of the cluster"
		return ""
	}
	unset := m.unsetFields(at)
	closest := suggest.Closest(key, unset)
	home := m.findHome(key, value)
	sameWord := len(closest) > 0 && strings.EqualFold(closest[0], key)
	if len(closest) == 0 || (!sameWord && home.levels <= nearLevels) {
		if closest = overlapping(key, value, at.shape, unset); home.levels <= nearLevels || (closest == nil && home.levels <= farLevels) {
			draft.Message += "; it belongs " + under(home.path)
			draft.Help = fmt.Sprintf("move `%s` %s, or mend its indentation", key, under(home.path))
			m.lose(home.path.Key(key))
			return ""
		}
	} else if len(closest) == 1 && at.shape.fields[closest[0]].resembles(value) {
		draft.Message += fmt.Sprintf("; did you mean %q?", closest[0])
		draft.Help = fmt.Sprintf("rename it to `%s`", closest[0])
		draft.Change = &finding.Change{
			Description: fmt.Sprintf("rename %s to %s", key, closest[0]),
			Source:      m.object.Document, Field: at.path.Key(key), Action: finding.Rename, Value: closest[0],
		}
		return closest[0]
	}
	if len(closest) > 0 {
		draft.Message += fmt.Sprintf("; did you mean %q?", closest[0])
	}
	draft.Help = m.fieldsHelp(at)
	return ""
}

func (m *mender) unsetFields(at site) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(at.shape.fields)), func(name string) bool {
		return child(at.value, fieldpath.Step{Key: name}) != nil || m.entryShape(at.shape, name) == nil
	})
}

// overlapping returns the fields whose names begin or end with the key, or the reverse: storageClass for storageClassName.
func overlapping(key string, value any, s *shape, fields []string) []string {
	const shortest = 4
	var found []string
	for _, field := range fields {
		short, long := strings.ToLower(key), strings.ToLower(field)
		if len(short) > len(long) {
			short, long = long, short
		}
		if len(short) >= shortest && (strings.HasPrefix(long, short) || strings.HasSuffix(long, short)) && s.fields[field].resembles(value) {
			found = append(found, field)
		}
	}
	return found
}

func (m *mender) fieldsHelp(at site) string {
	known := slices.DeleteFunc(slices.Sorted(maps.Keys(at.shape.fields)), func(name string) bool {
		return m.entryShape(at.shape, name) == nil || name == "status"
	})
	if len(known) > 0 && len(known) <= fewFields {
		return "remove it, or use one of the fields that are known here: " + oneOf(known)
	}
	topic := []string{strings.ToLower(m.object.Type.Kind)}
	for _, step := range at.mended.Steps() {
		if !step.IsIndex {
			topic = append(topic, step.Key)
		}
	}
	return fmt.Sprintf("remove it; `kubectl explain %s` lists the fields that are known here", strings.Join(topic, "."))
}

func under(parent fieldpath.Path) string {
	if parent == "" {
		return "at the top level"
	}
	return "under " + string(parent)
}

// home is a mapping that would take a misplaced field.
type home struct {
	path fieldpath.Path
	// levels counts the steps up and down to it. A step to a mapping that is not written counts twice.
	levels int
}

// findHome returns the nearest mapping that has a field of this name, and has not set it.
func (m *mender) findHome(key string, value any) home {
	best := home{levels: farLevels + 1}
	here := m.around[len(m.around)-1]
	if here.shape.fields["matchLabels"] != nil && isScalar(value) {
		return home{here.mended.Key("matchLabels"), 1}
	}
	var search func(at site, levels int)
	search = func(at site, levels int) {
		if at.shape.form == list {
			first := fieldpath.Step{IsIndex: true}
			at = site{mended: at.mended.Index(0), shape: at.shape.items, value: child(at.value, first)}
		}
		if field := at.shape.fields[key]; field != nil && field.resembles(value) && child(at.value, fieldpath.Step{Key: key}) == nil {
			best = home{at.mended, levels}
			return
		}
		for _, name := range slices.Sorted(maps.Keys(at.shape.fields)) {
			below := site{mended: at.mended.Key(name), shape: at.shape.fields[name], value: child(at.value, fieldpath.Step{Key: name})}
			next := levels + 1
			if below.value == nil {
				next++
			}
			if next < best.levels && name != "status" && cmp.Or(below.shape.items, below.shape).fields != nil {
				search(below, next)
			}
		}
	}
	for up := 0; up < len(m.around) && up < best.levels; up++ {
		search(m.around[len(m.around)-1-up], up)
	}
	return best
}
