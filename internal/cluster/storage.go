package cluster

import (
	"slices"
	"sync"

	"github.com/podlint/podlint/internal/loader"
)

// Storage holds the storage facts of an object.
type Storage struct {
	// Claims holds a PersistentVolumeClaim's own claim, or those of a workload's templates.
	Claims []*Claim `json:"claims"`
	// Source is set on a PersistentVolume.
	Source *Source `json:"volumeSource"`
	// Offer is set on a StorageClass.
	Offer *Offer `json:"offer"`
}

type storageIndex struct {
	defaultClasses []*Object
	claims         []*Claim
	binder
	// users holds the workloads that run and mount each store, in the bundle's order.
	users            map[store][]volumeUser
	discoversVolumes func() bool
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
	c.defaultClasses = slices.DeleteFunc(slices.Clone(c.byKind[storageClassKind]), func(o *Object) bool { return defaultPlace(o).object == nil })
	c.addClaims()
	c.bindClaims()
	for _, pod := range c.pods {
		for _, volume := range pod.Volumes {
			volume.Backing = c.backingOf(pod, volume)
		}
	}
}

// joinStorageUse compares what uses storage with what it gets. It reads which objects nothing refers to.
func (c *Cluster) joinStorageUse() {
	c.discoversVolumes = sync.OnceValue(c.hasVolumeDiscovery)
	for _, claim := range c.claims {
		claim.Unbound, claim.Reclaim = c.explainUnbound(claim), claim.reclaim()
	}
	for _, class := range c.byKind[storageClassKind] {
		class.Offer = c.offerOf(class)
	}
	for _, user := range c.indexUsers() {
		c.describeUse(user.pod, user.volume)
	}
	c.joinDataStores()
}

// indexUsers returns every volume that has a Backing and is mounted by a workload that runs.
func (c *Cluster) indexUsers() []volumeUser {
	var all []volumeUser
	c.users = map[store][]volumeUser{}
	for _, pod := range c.pods {
		for _, volume := range pod.Volumes {
			volume.Mounted = volume.Backing != nil && pod.mounts(volume)
			if !volume.Mounted || !pod.runs() {
				continue
			}
			user := volumeUser{pod, volume}
			for _, at := range slices.Compact([]store{volume.Backing.claimStore(), volume.Backing.store()}) {
				if at != (store{}) {
					appendTo(c.users, at, user)
				}
			}
			all = append(all, user)
		}
	}
	return all
}

func (c *Cluster) describeUse(pod *Pod, volume *Volume) {
	volume.Double, volume.Writer, volume.NodeConflict = pod.doubleOf(volume), c.writerOf(pod, volume), c.nodeConflict(pod, volume)
	if !volume.Backing.PerPod {
		volume.Crowd, volume.Surge = pod.crowd(), pod.surge()
	}
	if backing := volume.Backing; backing.Claim != nil {
		volume.Sharer, volume.NeverScheduled = c.sharerAmong(c.users[backing.claimStore()], pod), c.neverScheduled(pod, backing)
	}
}
