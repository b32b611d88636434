package cluster

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podlint/podlint/internal/suggest"
)

// fileKind groups the objects of one kind in one file.
type fileKind struct {
	file string
	kind schema.GroupKind
}

// unusedIndex holds the objects that no reference resolves to. Only they can have been meant by one that misses.
type unusedIndex struct {
	unusedInFile map[fileKind][]*Object
	unusedNames  map[schema.GroupKind]func() *suggest.Index
	// mentioned holds every word of the bundle's commands and settings, where programs are told what to fetch.
	mentioned      func() map[string]bool
	creatable      func() map[string]bool
	unplacedInFile func() map[string]int
}

func (c *Cluster) indexUnused() {
	c.unusedInFile, c.unusedNames = map[fileKind][]*Object{}, map[schema.GroupKind]func() *suggest.Index{}
	c.mentioned, c.creatable = sync.OnceValue(c.mentionedWords), sync.OnceValue(c.creatableResources)
	for kind, objects := range c.byKind {
		for _, o := range objects {
			if o.unused() {
				appendTo(c.unusedInFile, fileKind{o.source.Document.Path, kind}, o)
			}
		}
		c.unusedNames[kind] = sync.OnceValue(func() *suggest.Index {
			names := map[string]bool{}
			for _, o := range objects {
				if mayBeMeant(o) {
					names[o.Name] = true
				}
			}
			return suggest.NewIndex(maps.Keys(names))
		})
	}
}

func (o *Object) unused() bool { return len(o.referrers) == 0 && o.origin == nil }

// mayBeMeant is true of an unused object, and of the kinds that many objects share.
func mayBeMeant(o *Object) bool {
	return o.unused() || o.source.ClusterScoped || o.Group != "" || o.Kind == serviceKind.Kind || o.Kind == serviceAccountKind.Kind
}

// kindsMadeToBeNamed do nothing until a reference names them.
var kindsMadeToBeNamed = []string{
	"ConfigMap", "Secret", "PersistentVolumeClaim", "ServiceAccount", "Role", "ClusterRole", "Service", "Deployment", "StatefulSet",
	"IngressClass", "Gateway", "GatewayClass", "StorageClass",
}

// mostUnused is the number of unused objects of a kind in a file, above which one more is no evidence.
const mostUnused = 8

// unusedBeside returns an object of the wanted kind in the same file that nothing else needs.
func (c *Cluster) unusedBeside(r *Reference) *Object {
	if !slices.Contains(kindsMadeToBeNamed, r.Kind) || r.Use == "subject" || c.world.Incomplete {
		return nil
	}
	candidates := c.unusedInFile[fileKind{r.from.source.Document.Path, r.key().kind}]
	if len(candidates) > mostUnused {
		return nil
	}
	for _, candidate := range candidates {
		if candidate != r.from && mayShareNamespace(candidate.Namespace, r.Namespace) && c.fits(r, candidate) {
			return candidate
		}
	}
	return nil
}

// fits reports whether the candidate could serve the reference, and has no other visible purpose.
func (c *Cluster) fits(r *Reference, candidate *Object) bool {
	if candidate.groupKind() == configMapKind || candidate.groupKind() == secretKind {
		trial := *r
		trial.target = candidate
		secretType := candidate.text("type")
		suitsUse := (r.Use == "pullSecret") == strings.Contains(secretType, "docker") && (r.Use != "tls" || secretType == "kubernetes.io/tls")
		return suitsUse && candidate.listsAllKeys() && len(trial.missingKeys()) == 0 && !c.mentioned()[candidate.Name]
	}
	return !isAggregated(candidate) && (candidate.Kind == serviceAccountKind.Kind || candidate.Kind == ingressClassKind.Kind || !c.mentioned()[candidate.Name])
}
