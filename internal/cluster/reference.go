package cluster

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/jsonview"
	"github.com/podlint/podlint/internal/parallel"
)

// Reference is a field that names another object, and what came of looking for it.
type Reference struct {
	// Use says what it is for: see the table.
	Use       string `json:"use"`
	Kind      string `json:"kind"`
	Group     string `json:"group"`
	Name      string `json:"name"`
	Namespace string `json:"namespace"`
	// At is the name, and HolderAt the mapping that has it.
	At       Place `json:"at"`
	HolderAt Place `json:"holderAt"`
	Optional bool  `json:"optional"`
	// Target is the object, when it is in the files.
	Target *Identity `json:"target"`
	// Certain is set when what Target holds can prove a failure.
	Certain bool `json:"certain"`
	// Miss is set when the object is not here, and nothing here would make it.
	Miss *Miss `json:"miss"`
	// MissingKeys lists the keys that it asks for and that Target lacks.
	MissingKeys []*MissingKey `json:"missingKeys"`

	from, target *Object
	holder       reflect.Value
}

// Ties is what follows from an object's references, and from those to it. Each is absent unless there is something to judge.
type Ties struct {
	// MangledValues and Unfitness are set on a Secret.
	MangledValues []*SecretFlaw `json:"mangledValues"`
	Unfitness     []*SecretFlaw `json:"unfitness"`
	// VoidGrants is set on a role or a RoleBinding, and MistakenSubjects on a binding.
	VoidGrants       []*VoidGrant       `json:"voidGrants"`
	MistakenSubjects []*MistakenSubject `json:"mistakenSubjects"`
	// IdleAccount and Denial are set on a workload.
	Denial      *Denial      `json:"denial"`
	IdleAccount *IdleAccount `json:"idleAccount"`
	Duplicate   *Duplicate   `json:"duplicate"`
	// Mysql is set on the custom resources of the MySQL operator.
	Mysql *Mysql `json:"mysql"`
}

func (r *Reference) key() objectKey {
	return objectKey{schema.GroupKind{Group: r.Group, Kind: r.Kind}, r.Namespace, r.Name}
}

// parsedField is a row of the table, ready for use.
type parsedField struct {
	referenceField
	pattern jsonview.Pattern
	kind    schema.GroupKind
}

var parsedTable = sync.OnceValue(func() map[schema.GroupKind][]parsedField {
	parsed := map[schema.GroupKind][]parsedField{}
	for from, fields := range referenceTable {
		for _, field := range fields {
			field.name = cmp.Or(field.name, "name")
			appendTo(parsed, schema.ParseGroupKind(from), parsedField{field, jsonview.ParsePattern(field.holder), schema.ParseGroupKind(field.to)})
		}
	}
	return parsed
})

// joinReferences resolves every reference first, since the evidence against one depends on what the others use.
func (c *Cluster) joinReferences() {
	c.indexProducts()
	c.referToNamespaces()
	c.indexUnlisted()
	c.unplacedInFile = sync.OnceValue(c.countUnplaced)
	parallel.Each(c.objects, func(o *Object) {
		o.References = append(referencesOf(o), o.References...)
		for _, reference := range o.References {
			c.resolve(reference)
		}
	})
	for _, o := range c.objects {
		for _, reference := range o.References {
			if reference.target != nil {
				reference.target.referrers = append(reference.target.referrers, reference)
			}
		}
	}
	c.indexUnused()
	parallel.Each(c.objects, func(o *Object) {
		for _, reference := range o.References {
			if reference.Miss != nil && o.judged() {
				c.weigh(reference)
			}
		}
	})
}

// joinTies reads the resolved references, from both ends.
func (c *Cluster) joinTies() {
	c.joinUnlisted()
	c.joinSecrets()
	c.joinGrants()
	c.joinAccounts()
	c.joinDenials()
	c.joinDuplicates()
	c.joinMysql()
}

func referencesOf(o *Object) []*Reference {
	var references []*Reference
	collect := func(from schema.GroupKind, value reflect.Value, at Place) {
		for _, field := range parsedTable()[from] {
			field.pattern.Each(value, at.field, func(holder reflect.Value, path fieldpath.Path) {
				if reference := field.read(holder, Place{o, path}); reference != nil {
					references = append(references, reference)
				}
			})
		}
	}
	collect(o.groupKind(), o.view(), o.At)
	if o.pod != nil {
		collect(schema.GroupKind{Kind: podSpecs}, reflect.ValueOf(o.pod.Spec).Elem(), o.pod.At)
		for _, container := range o.pod.Containers {
			collect(schema.GroupKind{Kind: containerSpecs}, reflect.ValueOf(container.Spec).Elem(), container.At)
		}
	}
	return references
}

// referToNamespaces gives the first object in each namespace a reference to it: one absent Namespace is one finding.
func (c *Cluster) referToNamespaces() {
	seen := map[string]bool{"": true}
	for _, o := range c.objects {
		if !seen[o.Namespace] && o.Namespace == o.source.Document.Namespace && o.origin == nil && o.judged() {
			seen[o.Namespace] = true
			at := o.At.in("metadata")
			o.References = append(o.References, &Reference{
				Use: "namespace", Kind: namespaceKind.Kind, Name: o.Namespace, At: at.in("namespace"), HolderAt: at, from: o,
			})
		}
	}
}

// read returns nil where the holder names nothing that could be looked up.
func (f *parsedField) read(holder reflect.Value, at Place) *Reference {
	name, kind := childText(holder, f.name), f.kindIn(holder)
	if name == "" || hasPlaceholder(name) || hasPlaceholder(kind.Kind) || kind.Kind == "User" || kind.Kind == "Group" {
		return nil
	}
	optional := jsonview.Child(holder, "optional")
	reference := &Reference{
		Use: f.use, Kind: kind.Kind, Group: kind.Group, Name: name,
		At: at.key(f.name), HolderAt: at,
		Optional: optional.Kind() == reflect.Bool && optional.Bool(),
		from:     at.object, holder: holder,
	}
	if !slices.Contains(clusterScopedKinds, kind.Kind) {
		reference.Namespace = at.object.Namespace
		if namespace := childText(holder, cmp.Or(f.namespace, "namespace")); f.namespaced && namespace != "" {
			reference.Namespace = namespace
		}
		if hasPlaceholder(reference.Namespace) {
			reference.Namespace = ""
		}
	}
	return reference
}

func (f *parsedField) kindIn(holder reflect.Value) schema.GroupKind {
	kind := f.kind
	if !f.typed {
		return kind
	}
	kind.Kind = cmp.Or(childText(holder, "kind"), kind.Kind)
	kind.Group = cmp.Or(childText(holder, "group"), childText(holder, "apiGroup"), kind.Group)
	if version := childText(holder, "apiVersion"); version != "" {
		kind.Group = version[:max(strings.IndexByte(version, '/'), 0)]
	}
	if kind.Group == "core" {
		kind.Group = ""
	}
	return kind
}

func childText(holder reflect.Value, name string) string {
	return jsonview.Pattern{name}.Text(holder)
}

func (c *Cluster) resolve(r *Reference) {
	key := r.key()
	r.target, r.Certain = c.find(r.from, key.kind, key.namespace, key.name)
	switch {
	case r.target != nil && !c.strayed(r):
		r.Target = &r.target.Identity
		// A controller may merge more keys into it.
		if len(c.producers[r.target.key()]) == 0 {
			r.MissingKeys = r.missingKeys()
		}
	case r.target != nil:
		r.Miss = &Miss{Evidence: NoNamespace, Nearest: &r.target.Identity}
	case !c.provided(key):
		r.Miss = &Miss{Evidence: Absent}
	case len(c.producers[key]) == 1 && key.kind == secretKind:
		if producer := c.producers[key][0]; c.together(r.from, producer) {
			r.MissingKeys = r.keysNotIn(producedKeys(producer), &producer.Identity)
		}
	}
}
