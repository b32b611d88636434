package cluster

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// entry is one key of a ConfigMap or Secret.
type entry struct {
	key, value string
	at         Place
	// known is false for a value that is encrypted or filled in later.
	known bool
	// secret values are for computing facts, and are never part of one.
	secret bool
}

// entries returns the content of a ConfigMap or Secret, sorted by key. Callers must not change it.
func (o *Object) entries() []entry {
	if o.content == nil {
		return nil
	}
	return o.content()
}

func (o *Object) readEntries() []entry {
	byKey := map[string]entry{}
	switch typed := o.Typed.(type) {
	case *corev1.ConfigMap:
		addEntries(byKey, o.At.in("binaryData"), typed.BinaryData)
		addEntries(byKey, o.At.in("data"), typed.Data)
	case *corev1.Secret:
		addEntries(byKey, o.At.in("data"), typed.Data)
		addEntries(byKey, o.At.in("stringData"), typed.StringData)
	}
	return slices.SortedFunc(maps.Values(byKey), func(a, b entry) int { return strings.Compare(a.key, b.key) })
}

func addEntries[V string | []byte](byKey map[string]entry, section Place, values map[string]V) {
	o := section.object
	for key, value := range values {
		at := section.key(key)
		byKey[key] = entry{key, string(value), at, !o.unknownAt(at.field), o.groupKind() == secretKind}
	}
	// A value that is filled in later may have been dropped in decoding; its key still counts.
	for _, unknown := range o.source.Unknown {
		if below, within := unknown.Below(section.field); within && below != "" {
			key := below.Steps()[0].Key
			byKey[key] = entry{key: key, at: section.key(key), secret: o.groupKind() == secretKind}
		}
	}
}

// listsAllKeys is false for a ConfigMap or Secret that something else fills: one that is empty, or holds a token.
func (o *Object) listsAllKeys() bool {
	if secret, ok := o.Typed.(*corev1.Secret); ok && secret.Type == corev1.SecretTypeServiceAccountToken {
		return false
	}
	filledLater := slices.Contains(o.source.Unknown, "data") || slices.Contains(o.source.Unknown, "stringData")
	return o.origin == nil && !filledLater && len(o.entries()) > 0
}

// dataOf returns the content of the ConfigMap or Secret that from names, and whether that is certainly all of it.
func (c *Cluster) dataOf(from *Object, kind schema.GroupKind, name string) (entries []entry, complete bool) {
	found, certain := c.find(from, kind, from.Namespace, name)
	if !certain {
		return nil, false
	}
	return found.entries(), found.listsAllKeys()
}

func findEntry(entries []entry, key string) (entry, bool) {
	i, found := slices.BinarySearchFunc(entries, key, func(e entry, key string) int { return strings.Compare(e.key, key) })
	if !found {
		return entry{}, false
	}
	return entries[i], true
}

// withoutSecretValues empties the values of a Secret, so that no rule can put them in a message.
func withoutSecretValues(object runtime.Object) runtime.Object {
	secret, ok := object.(*corev1.Secret)
	if !ok {
		return object
	}
	public := secret.DeepCopy()
	for key := range public.Data {
		public.Data[key] = []byte{}
	}
	for key := range public.StringData {
		public.StringData[key] = ""
	}
	delete(public.Annotations, corev1.LastAppliedConfigAnnotation)
	return public
}
