package cluster

import (
	"maps"
	"slices"
	"strings"
	"sync"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/loader"
	"github.com/podlint/podlint/internal/loader/manifest"
	"github.com/podlint/podlint/internal/suggest"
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
	mentioned func() map[string]bool
	creatable func() map[string]bool
}

func (c *Cluster) indexUnused() {
	c.unusedIndex = unusedIndex{
		unusedInFile: map[fileKind][]*Object{},
		unusedNames:  map[schema.GroupKind]func() *suggest.Index{},
		mentioned:    sync.OnceValue(c.mentionedWords),
		creatable:    sync.OnceValue(c.creatableResources),
	}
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

// weigh looks for the strongest evidence about a reference that found nothing.
func (c *Cluster) weigh(r *Reference) {
	if r.Miss.Evidence != Absent {
		return
	}
	if c.isUnlisted(r.key()) {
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

// kindsMadeToBeNamed do nothing until a reference names them.
var kindsMadeToBeNamed = []string{
	"ConfigMap", "Secret", "PersistentVolumeClaim", "ServiceAccount", "Role", "ClusterRole", "Service", "Deployment", "StatefulSet",
	"IngressClass", "Gateway", "GatewayClass",
}

// unusedBeside returns an object of the wanted kind in the same file that nothing else needs.
func (c *Cluster) unusedBeside(r *Reference) *Object {
	if !slices.Contains(kindsMadeToBeNamed, r.Kind) || r.Use == "subject" || c.world.Incomplete {
		return nil
	}
	for _, candidate := range c.unusedInFile[fileKind{r.from.source.Document.Path, r.key().kind}] {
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

// creatableResources returns the resources that some role here may create.
func (c *Cluster) creatableResources() map[string]bool {
	resources := map[string]bool{}
	for _, o := range c.objects {
		for _, rule := range rulesOf(o) {
			if slices.Contains(rule.Verbs, "create") || slices.Contains(rule.Verbs, rbacv1.VerbAll) {
				for _, resource := range rule.Resources {
					resources[resource] = true
				}
			}
		}
	}
	return resources
}

func rulesOf(role *Object) []rbacv1.PolicyRule {
	switch typed := role.Typed.(type) {
	case *rbacv1.Role:
		return typed.Rules
	case *rbacv1.ClusterRole:
		return typed.Rules
	}
	return nil
}

func (c *Cluster) mentionedWords() map[string]bool {
	words := map[string]bool{}
	add := func(texts ...string) {
		for _, text := range texts {
			for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !isNameRune(r) }) {
				words[word] = true
			}
		}
	}
	for _, pod := range c.pods {
		for _, container := range pod.Containers {
			add(container.Spec.Command...)
			add(container.Spec.Args...)
			for _, variable := range container.Spec.Env {
				add(variable.Value)
			}
		}
	}
	for _, o := range c.objects {
		for key, value := range o.Annotations {
			if !strings.HasSuffix(key, "last-applied-configuration") {
				add(value)
			}
		}
		add(o.texts("rules.resourceNames")...)
		// A custom resource may name objects in fields that the table does not know.
		if o.source.NoSchema || strings.Contains(o.Group, ".") && !strings.HasSuffix(o.Group, ".k8s.io") && referenceTable[o.groupKind().String()] == nil {
			add(string(o.source.Document.JSON))
		}
	}
	return words
}

func isNameRune(r rune) bool { return r == '-' || r >= 'a' && r <= 'z' || r >= '0' && r <= '9' }

// strayed reports whether the target was left without a namespace in a plain file where everything else has one.
func (c *Cluster) strayed(r *Reference) bool {
	target := r.target
	if c.Bundle.Renderer != loader.Plain || target.source.ClusterScoped || target.Namespace != "" || target.origin != nil ||
		r.Namespace == "" || r.Namespace == "default" || r.from.Namespace == "" || !sameFile(r.from, target) {
		return false
	}
	// A file's objects are next to each other.
	for _, step := range []int{-1, 1} {
		for i := target.id + step; i >= 0 && i < len(c.objects) && sameFile(c.objects[i], target); i += step {
			if other := c.objects[i]; other.Namespace == "" && !other.source.ClusterScoped && !other.source.NoSchema {
				return false
			}
		}
	}
	return true
}

func (c *Cluster) isUnlisted(key objectKey) bool {
	return slices.ContainsFunc(c.Bundle.Unlisted, func(unlisted loader.Unlisted) bool {
		return slices.ContainsFunc(unlisted.Documents, func(d *manifest.Document) bool { return d.Kind == key.kind.Kind && d.Name == key.name })
	})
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
