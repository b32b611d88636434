package cluster

import (
	"reflect"
	"strings"

	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/jsonview"
	"github.com/podlint/podlint/internal/suggest"
)

// MissingKey is a key that a reference asks of a ConfigMap or Secret that lacks it.
type MissingKey struct {
	Key string `json:"key"`
	At  Place  `json:"at"`
	// Present lists the keys that it has, and Meant the only one that is a slip away.
	Present []string `json:"present"`
	Meant   string   `json:"meant"`
	// Imposed is set when an operator, and not the user, chose the key.
	Imposed bool `json:"imposed"`
}

var keyPatterns = []jsonview.Pattern{{"key"}, {"items", "key"}}

func (r *Reference) missingKeys() []*MissingKey {
	if kind := r.target.groupKind(); kind != configMapKind && kind != secretKind || r.target.partial() {
		return nil
	}
	var missing []*MissingKey
	for _, pattern := range keyPatterns {
		pattern.Each(r.holder, r.HolderAt.field, func(value reflect.Value, at fieldpath.Path) {
			entries, key := r.target.entries(), value.String()
			if _, found := findEntry(entries, key); found || hasPlaceholder(key) || !r.target.listsAllKeys() {
				return
			}
			present := make([]string, len(entries))
			for i, entry := range entries {
				present[i] = entry.key
			}
			missing = append(missing, &MissingKey{
				Key: key, At: Place{r.from, at}, Present: present, Meant: onlyTypo(key, present), Imposed: r.from.origin != nil,
			})
		})
	}
	return missing
}

// onlyTypo returns the name that was meant, if just one of the names is a slip away.
func onlyTypo(name string, names []string) string {
	meant := ""
	for _, candidate := range names {
		if suggest.IsTypo(name, candidate) || strings.EqualFold(name, candidate) {
			if meant != "" {
				return ""
			}
			meant = candidate
		}
	}
	return meant
}
