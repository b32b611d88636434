package cluster

import (
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/loader"
)

// Miss says why an absent object looks like a mistake, if it does.
type Miss struct {
	Evidence Evidence `json:"evidence"`
	// Nearest is the object that seems to have been meant.
	Nearest *Identity `json:"nearest"`
}

// Evidence is a reason to think that an absent object is not in the cluster either.
type Evidence string

// All but Absent and Unlisted come with a Nearest object.
const (
	// Absent is no evidence: a folder is rarely the whole cluster.
	Absent Evidence = "absent"
	// Typo is an unused object whose name is a slip away.
	Typo Evidence = "typo"
	// OtherNamespace is an unused object of that name in another namespace.
	OtherNamespace Evidence = "otherNamespace"
	// NoNamespace is an object of that name with no namespace, in a file whose other objects have one.
	NoNamespace Evidence = "noNamespace"
	// OtherKind is an unused object of that name, of a kind that is often confused with it.
	OtherKind Evidence = "otherKind"
	// OtherGroup is an object of that kind and name in another API group.
	OtherGroup Evidence = "otherGroup"
	// Unused is an object of that kind in the same file that nothing refers to.
	Unused Evidence = "unused"
	// NewNamespace is the Namespace that the same file creates, in which nothing can exist yet.
	NewNamespace Evidence = "newNamespace"
	// Unlisted is that very object in a file that the kustomization leaves out.
	Unlisted Evidence = "unlisted"
)

// weigh looks for the strongest evidence about a reference that found nothing.
func (c *Cluster) weigh(r *Reference) {
	if r.Miss.Evidence != Absent {
		return
	}
	if len(c.unlistedByName[kindName{r.Kind, r.Name}]) > 0 {
		r.Miss.Evidence = Unlisted
		return
	}
	for _, search := range []struct {
		evidence Evidence
		find     func(*Reference) *Object
	}{
		{OtherGroup, c.inOtherGroup}, {OtherKind, c.ofOtherKind}, {Typo, c.withTypo},
		{OtherNamespace, c.inOtherNamespace}, {Unused, c.unusedBeside}, {NewNamespace, c.newNamespace},
	} {
		if nearest := search.find(r); nearest != nil {
			r.Miss = &Miss{Evidence: search.evidence, Nearest: &nearest.Identity}
			return
		}
	}
	if c.madeByProgram(r) {
		r.Miss = nil
	}
}

// madeByProgram reports whether a program here is told the name of a Secret or ConfigMap, and a role here may create one.
func (c *Cluster) madeByProgram(r *Reference) bool {
	return (r.Kind == secretKind.Kind || r.Kind == configMapKind.Kind) && c.creatable()[strings.ToLower(r.Kind)+"s"] && c.mentioned()[r.Name]
}

// nearby returns the object of that kind and name in the reference's namespace, if it is applied along with it.
func (c *Cluster) nearby(r *Reference, kind schema.GroupKind, name string) *Object {
	found, _ := c.find(r.from, kind, r.Namespace, name)
	if found == nil || found == r.from || !c.together(r.from, found) {
		return nil
	}
	return found
}

func (c *Cluster) inOtherGroup(r *Reference) *Object {
	for _, family := range confusedKinds() {
		// Other groups may have a kind of the same name, such as a StatefulSet of their own; built-in ones have no dot.
		if i := slices.IndexFunc(family, func(k schema.GroupKind) bool { return strings.EqualFold(k.Kind, r.Kind) }); i >= 0 && !strings.Contains(r.Group, ".") {
			return c.nearby(r, family[i], r.Name)
		}
	}
	return nil
}

func (c *Cluster) ofOtherKind(r *Reference) *Object {
	for _, kind := range kindsConfusedWith(r.key().kind) {
		if found := c.nearby(r, kind, r.Name); found != nil && found.unused() && !isAggregated(found) {
			return found
		}
	}
	return nil
}

// isAggregated reports whether the object is a ClusterRole that is there to be merged into others.
func isAggregated(role *Object) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(role.Labels)), func(key string) bool { return strings.Contains(key, "aggregate-to-") })
}

func (c *Cluster) withTypo(r *Reference) *Object {
	kind := r.key().kind
	if c.unusedNames[kind] == nil {
		return nil
	}
	for _, name := range c.unusedNames[kind]().Typos(r.Name) {
		if found := c.nearby(r, kind, name); found != nil && mayBeMeant(found) {
			return found
		}
	}
	return nil
}

func (c *Cluster) inOtherNamespace(r *Reference) *Object {
	found, _ := c.find(r.from, r.key().kind, "", r.Name)
	if found == nil || !c.together(r.from, found) || isReplicated(found) {
		return nil
	}
	// Each namespace may well have its own object of a common name, unless nothing there wants this one.
	idle := found.unused() && (found.Kind != serviceKind.Kind || sameFolder(r.from, found))
	if idle || sameFile(r.from, found) && r.Use != "pullSecret" {
		return found
	}
	return nil
}

// isReplicated reports whether a controller copies the object into other namespaces.
func isReplicated(o *Object) bool {
	for key := range o.Annotations {
		if strings.Contains(key, "replicat") || strings.Contains(key, "reflector") || strings.HasSuffix(key, "/sync") {
			return true
		}
	}
	return false
}

// newNamespace leaves out Secrets, which people keep out of their files on purpose, and what a program here may create.
func (c *Cluster) newNamespace(r *Reference) *Object {
	if r.from.pod == nil || r.Kind == secretKind.Kind || r.Namespace == "" || c.world.Incomplete || c.mentioned()[r.Name] {
		return nil
	}
	namespace, _ := c.find(r.from, namespaceKind, "", r.Namespace)
	if namespace == nil || !sameFile(r.from, namespace) || c.creatable()[strings.ToLower(r.Kind)+"s"] || c.creatable()["*"] {
		return nil
	}
	return namespace
}

// strayed reports whether the target was left without a namespace in a plain file where everything else has one.
func (c *Cluster) strayed(r *Reference) bool {
	target := r.target
	if c.Bundle.Renderer != loader.Plain || target.source.ClusterScoped || target.source.NoSchema || target.Namespace != "" || target.origin != nil ||
		r.Namespace == "" || r.Namespace == "default" || r.from.Namespace == "" || !sameFile(r.from, target) {
		return false
	}
	return c.unplacedInFile()[target.source.Document.Path] == 1
}

// countUnplaced counts, by file, the objects that certainly need a namespace and name none.
func (c *Cluster) countUnplaced() map[string]int {
	counts := map[string]int{}
	for _, o := range c.objects {
		if o.Namespace == "" && o.origin == nil && !o.source.ClusterScoped && !o.source.NoSchema {
			counts[o.source.Document.Path]++
		}
	}
	return counts
}

// Assumed lists what the objects need, and is taken to be in the cluster already.
func (c *Cluster) Assumed() []finding.Object {
	var assumed []finding.Object
	for _, o := range c.objects {
		for _, r := range o.References {
			if r.Miss != nil && r.Miss.Evidence == Absent && !r.Optional && !c.world.Closed && o.covered() {
				assumed = append(assumed, finding.Object{Kind: r.Kind, Namespace: r.Namespace, Name: r.Name})
			}
		}
	}
	return assumed
}
