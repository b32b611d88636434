package cluster

import (
	"slices"

	"github.com/podlint/podlint/internal/loader"
)

// Storage holds the storage facts of an object.
type Storage struct {
	// Claims holds a PersistentVolumeClaim's own claim, or those of a workload's templates.
	Claims []*Claim `json:"claims"`
	// Source is set on a PersistentVolume.
	Source *Source `json:"volumeSource"`
}

type storageIndex struct {
	defaultClasses []*Object
	claims         []*Claim
	binder
}

// searchLimit bounds each search among volumes, classes or a claim's users, which keeps the cost linear.
const searchLimit = 64

func firstFew[T any](items []T) []T { return items[:min(len(items), searchLimit)] }

// appliedAsOne reports whether the objects surely reach one cluster: they are rendered together, or share a folder.
func (c *Cluster) appliedAsOne(a, b *Object) bool {
	if c.Bundle.Renderer != loader.Plain {
		return !a.peer && !b.peer
	}
	return sameFolder(a, b) && c.together(a, b)
}

// joinStorage binds claims to volumes, and works out what backs each volume of each pod.
func (c *Cluster) joinStorage() {
	c.defaultClasses = slices.DeleteFunc(slices.Clone(c.byKind[storageClassKind]), func(o *Object) bool { return defaultAnnotation(o) == "" })
	c.addClaims()
	c.bindClaims()
	for _, pod := range c.pods {
		for _, volume := range pod.Volumes {
			volume.Backing = c.backingOf(pod, volume)
		}
	}
}
