package cluster

import (
	"reflect"
	"slices"
	"strings"

	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/jsonview"
	"github.com/podlint/podlint/internal/suggest"
)

// MissingKey is a key that a reference asks of a ConfigMap or Secret that lacks it.
type MissingKey struct {
	Key string `json:"key"`
	At  Place  `json:"at"`
	// Source is the ConfigMap or Secret, or the custom resource that makes it.
	Source *Identity `json:"source"`
	// Present lists the keys that it has, and Meant the only one that is a slip away.
	Present []string `json:"present"`
	Meant   string   `json:"meant"`
	// Imposed is set when an operator, and not the user, chose the key.
	Imposed bool `json:"imposed"`
}

var keyPatterns = []jsonview.Pattern{{"key"}, {"items", "key"}}

func (r *Reference) missingKeys() []*MissingKey {
	if r.target.content == nil || r.target.partial() || !r.target.listsAllKeys() {
		return nil
	}
	return r.keysNotIn(r.target.entries(), &r.target.Identity)
}

// keysNotIn returns the keys that the reference asks for and the entries lack. No entries means that they are not known.
func (r *Reference) keysNotIn(entries []entry, source *Identity) []*MissingKey {
	var missing []*MissingKey
	for _, pattern := range keyPatterns {
		pattern.Each(r.holder, r.HolderAt.field, func(value reflect.Value, at fieldpath.Path) {
			key := value.String()
			if _, found := findEntry(entries, key); found || hasPlaceholder(key) || len(entries) == 0 {
				return
			}
			present := make([]string, len(entries))
			for i, entry := range entries {
				present[i] = entry.key
			}
			missing = append(missing, &MissingKey{
				Key: key, At: Place{r.from, at}, Source: source, Present: present, Meant: onlyTypo(key, present), Imposed: r.from.origin != nil,
			})
		})
	}
	return missing
}

// producedKeys returns the keys of the Secret that a custom resource makes, or nil if it may have others.
func producedKeys(producer *Object) []entry {
	has := func(pattern string) bool {
		return jsonview.ParsePattern(pattern).Any(producer.view(), func(reflect.Value) bool { return true })
	}
	var keys []string
	switch producer.groupKind().String() {
	case "SealedSecret.bitnami.com":
		sealed := jsonview.Child(jsonview.Child(producer.view(), "spec"), "encryptedData")
		if sealed.Kind() == reflect.Map && !has("spec.template.data") {
			for _, key := range sealed.MapKeys() {
				keys = append(keys, key.String())
			}
		}
	case "ExternalSecret.external-secrets.io":
		if !has("spec.dataFrom") && !has("spec.target.template") && producer.text("spec.target.creationPolicy") != "Merge" {
			keys = producer.texts("spec.data.secretKey")
		}
	case "Certificate.cert-manager.io":
		if !has("spec.keystores") && !has("spec.additionalOutputFormats") {
			keys = []string{"ca.crt", "tls.crt", "tls.key"}
		}
	}
	if producer.partial() || slices.ContainsFunc(keys, hasPlaceholder) {
		return nil
	}
	slices.Sort(keys)
	entries := make([]entry, len(keys))
	for i, key := range keys {
		entries[i].key = key
	}
	return entries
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
