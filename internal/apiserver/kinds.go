package apiserver

import (
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// group is a built-in API group.
type group struct {
	name string
	// install registers the group's types, defaults and conversions.
	install runtime.SchemeBuilder
	kinds   []*kind
}

// kind is one stable version of a built-in kind.
type kind struct {
	group                 *group
	name, version, plural string
	clusterScoped         bool
	// since is the first minor version to serve it, where that is after oldestMinor.
	since int
	// strategy is nil for a kind that is a request or a report, which nobody keeps in a file.
	strategy strategy
}

func (k *kind) gvk() schema.GroupVersionKind {
	return schema.GroupVersionKind{Group: k.group.name, Version: k.version, Kind: k.name}
}

func (k *kind) apiVersion() string { return k.gvk().GroupVersion().String() }

// catalogue indexes the built-in kinds.
type catalogue struct {
	kinds  []*kind
	byType map[schema.GroupVersionKind]*kind
	byName map[string][]*kind
	groups map[string]bool
}

var builtins = sync.OnceValue(func() *catalogue {
	c := &catalogue{
		byType: map[schema.GroupVersionKind]*kind{},
		byName: map[string][]*kind{},
		groups: map[string]bool{"extensions": true},
	}
	for _, g := range builtinGroups() {
		c.groups[g.name] = true
		for _, k := range g.kinds {
			k.group = g
			c.kinds = append(c.kinds, k)
			c.byType[k.gvk()] = k
			c.byName[k.name] = append(c.byName[k.name], k)
		}
	}
	return c
})

// named returns the preferred version of a kind, in the given group if that has it, or nil.
func (c *catalogue) named(name, group string) *kind {
	kinds := c.byName[name]
	if len(kinds) == 0 {
		return nil
	}
	return kinds[max(0, slices.IndexFunc(kinds, func(k *kind) bool { return k.group.name == group }))]
}

// Resource is a built-in resource, as RBAC rules name it.
type Resource struct {
	Group, Kind, Plural string
	ClusterScoped       bool
	// Removed is set when the latest version of Kubernetes no longer has the resource in this group.
	Removed bool
}

// Resources lists each built-in resource once: the stable, those that a cluster
// may turn on, and the removed. Callers must not change the list.
func Resources() []Resource { return resources() }

var resources = sync.OnceValue(func() []Resource {
	var all []Resource
	add := func(resource Resource) {
		if !slices.ContainsFunc(all, func(r Resource) bool { return r.Group == resource.Group && r.Kind == resource.Kind }) {
			all = append(all, resource)
		}
	}
	for _, k := range builtins().kinds {
		add(Resource{Group: k.group.name, Kind: k.name, Plural: k.plural, ClusterScoped: k.clusterScoped})
	}
	for _, resource := range unstableResources {
		add(resource)
	}
	for _, old := range prereleases {
		for _, name := range old.kinds {
			if k := builtins().named(name, ""); k != nil {
				group := writtenType(old.apiVersion, name).Group
				add(Resource{Group: group, Kind: name, Plural: k.plural, ClusterScoped: k.clusterScoped, Removed: true})
			}
		}
	}
	return all
})

// unstableResources have no stable version.
var unstableResources = []Resource{
	{Group: "coordination.k8s.io", Kind: "LeaseCandidate", Plural: "leasecandidates"},
	{Group: "internal.apiserver.k8s.io", Kind: "StorageVersion", Plural: "storageversions", ClusterScoped: true},
	{Group: "lifecycle.k8s.io", Kind: "Eviction", Plural: "evictions"},
	{Group: "lifecycle.k8s.io", Kind: "EvictionRequest", Plural: "evictionrequests"},
	{Group: "resource.k8s.io", Kind: "ResourcePoolStatusRequest", Plural: "resourcepoolstatusrequests", ClusterScoped: true},
	{Group: "scheduling.k8s.io", Kind: "CompositePodGroup", Plural: "compositepodgroups"},
	{Group: "scheduling.k8s.io", Kind: "PodGroup", Plural: "podgroups"},
	{Group: "scheduling.k8s.io", Kind: "Workload", Plural: "workloads"},
	{Group: "extensions", Kind: "PodSecurityPolicy", Plural: "podsecuritypolicies", ClusterScoped: true, Removed: true},
	{Group: "policy", Kind: "PodSecurityPolicy", Plural: "podsecuritypolicies", ClusterScoped: true, Removed: true},
	{Group: "settings.k8s.io", Kind: "PodPreset", Plural: "podpresets", Removed: true},
}
