package cluster

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

var (
	configMapKind      = schema.GroupKind{Kind: "ConfigMap"}
	secretKind         = schema.GroupKind{Kind: "Secret"}
	serviceKind        = schema.GroupKind{Kind: "Service"}
	serviceAccountKind = schema.GroupKind{Kind: "ServiceAccount"}
	namespaceKind      = schema.GroupKind{Kind: "Namespace"}
	claimKind          = schema.GroupKind{Kind: "PersistentVolumeClaim"}
	volumeKind         = schema.GroupKind{Kind: "PersistentVolume"}
	storageClassKind   = schema.GroupKind{Group: "storage.k8s.io", Kind: "StorageClass"}
)

type objectKey struct {
	kind            schema.GroupKind
	namespace, name string
}

func (o *Object) key() objectKey { return objectKey{o.groupKind(), o.Namespace, o.Name} }

type index struct {
	byKind map[schema.GroupKind][]*Object
	byKey  map[objectKey][]*Object
	// byName and byNamespace use keys that leave the other part empty.
	byName      map[objectKey][]*Object
	byNamespace map[objectKey][]*Object
	// alternatives holds each file or folder that defines an object which one of its siblings defines too.
	alternatives map[string]bool
}

func (c *Cluster) indexObjects() {
	c.index = index{
		byKind:       map[schema.GroupKind][]*Object{},
		byKey:        make(map[objectKey][]*Object, len(c.objects)),
		byName:       make(map[objectKey][]*Object, len(c.objects)),
		byNamespace:  map[objectKey][]*Object{},
		alternatives: map[string]bool{},
	}
	for _, o := range c.objects {
		c.world.OpenShift = c.world.OpenShift || strings.HasSuffix(o.Group, ".openshift.io")
		key := o.key()
		if twins := c.byKey[key]; len(twins) > 0 {
			c.markAlternatives(twins[len(twins)-1], o)
		}
		appendTo(c.byKind, key.kind, o)
		appendTo(c.byKey, key, o)
		appendTo(c.byName, objectKey{kind: key.kind, name: o.Name}, o)
		appendTo(c.byNamespace, objectKey{kind: key.kind, namespace: o.Namespace}, o)
	}
}

func appendTo[K comparable, V any](lists map[K][]V, key K, value V) {
	lists[key] = append(lists[key], value)
}

// markAlternatives records that two definitions of one object are not applied together.
// Files often repeat their Namespace, and operators share objects, so those say nothing.
func (c *Cluster) markAlternatives(a, b *Object) {
	if a.Name == "" || a.groupKind() == namespaceKind || a.origin != nil || b.origin != nil {
		return
	}
	if x, y, parted := branches(a, b); parted {
		c.alternatives[x], c.alternatives[y] = true, true
	}
}

// branches returns the two files or folders at which the objects' paths part.
func branches(a, b *Object) (x, y string, parted bool) {
	shared := closeness(a, b)
	if shared == len(a.location) || shared == len(b.location) {
		return "", "", false
	}
	return strings.Join(a.location[:shared+1], "/"), strings.Join(b.location[:shared+1], "/"), true
}

// closeness counts the leading parts that the objects' paths share.
func closeness(a, b *Object) int {
	n := 0
	for n < len(a.location) && n < len(b.location) && a.location[n] == b.location[n] {
		n++
	}
	return n
}

func sameFile(a, b *Object) bool { return slices.Equal(a.location, b.location) }

func sameFolder(a, b *Object) bool {
	return len(a.location) == len(b.location) && closeness(a, b) >= len(a.location)-1
}

// together is false for objects in alternatives, such as dev/ and prod/.
// Conflicts and sums never compare across those.
func (c *Cluster) together(a, b *Object) bool {
	if len(c.alternatives) == 0 {
		return true
	}
	x, y, parted := branches(a, b)
	return !parted || !c.alternatives[x] || !c.alternatives[y]
}

// inAlternative reports whether the object's file is one of several in its folder to choose from.
func (c *Cluster) inAlternative(o *Object) bool { return c.alternatives[strings.Join(o.location, "/")] }

// mayShareNamespace treats an unknown namespace as any. That may silence a finding, and must never raise one.
func mayShareNamespace(a, b string) bool { return a == b || a == "" || b == "" }

// inNamespace returns the objects of a kind that are certainly in the namespace; with "", those that name none.
func (c *Cluster) inNamespace(kind schema.GroupKind, namespace string) []*Object {
	return c.byNamespace[objectKey{kind: kind, namespace: namespace}]
}

// candidates returns every object that may be the one of this kind, namespace and name.
func (c *Cluster) candidates(key objectKey) []*Object {
	if key.namespace == "" {
		return c.byName[key]
	}
	named, unknown := c.byKey[key], c.byKey[objectKey{kind: key.kind, name: key.name}]
	if len(unknown) == 0 {
		return named
	}
	return slices.Concat(named, unknown)
}

// find returns the object that a name means where from uses it, or nil: the nearest in the directory tree.
// It is certain if what it holds can prove a failure: it is whole, applied along with from,
// in that very namespace, and has no rival that is as near.
func (c *Cluster) find(from *Object, kind schema.GroupKind, namespace, name string) (found *Object, certain bool) {
	best, rivals := -1, 0
	for _, candidate := range c.candidates(objectKey{kind, namespace, name}) {
		switch rank := c.rank(from, candidate, namespace); {
		case rank > best:
			found, best, rivals = candidate, rank, 0
		case rank == best:
			rivals++
		}
	}
	if found == nil {
		return nil, false
	}
	placed := found.Namespace == namespace || found.source.ClusterScoped
	return found, rivals == 0 && placed && !found.partial() && c.together(from, found)
}

// rank prefers an object applied along with from, then one in the very namespace, then one of the same bundle, then the nearest.
func (c *Cluster) rank(from, candidate *Object, namespace string) int {
	rank := 0
	for _, preferred := range [...]bool{c.together(from, candidate), candidate.Namespace == namespace, candidate.peer == from.peer} {
		rank <<= 1
		if preferred {
			rank++
		}
	}
	return rank<<16 + closeness(from, candidate)
}
