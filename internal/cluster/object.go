package cluster

import (
	"cmp"
	"path"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podlint/podlint/internal/apiserver"
	"github.com/podlint/podlint/internal/fieldpath"
	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/jsonview"
	"github.com/podlint/podlint/internal/loader"
)

// Identity names an object in a fact about another.
type Identity struct {
	Kind  string `json:"kind"`
	Group string `json:"group"`
	Name  string `json:"name"`
	// Namespace is empty when it is unknown, or when the kind has none.
	Namespace string `json:"namespace"`
	// Title is how a message names it: Service "orders".
	Title string `json:"title"`
	At    Place  `json:"at"`
}

// Object is the subject of a rule about a kind.
type Object struct {
	Identity
	Labels      map[string]string `json:"labels"`
	Annotations map[string]string `json:"annotations"`
	// Typed is the object with the API server's defaults, and Public is the same without a Secret's values.
	Typed  runtime.Object `json:"-"`
	Public runtime.Object `json:"object"`
	World  *World         `json:"world"`
	// Unread is set, if Input asks for advice, on a ConfigMap or Secret that nothing here uses.
	Unread bool `json:"unread"`
	// References holds every field that names another object, those of its pod template included.
	References []*Reference  `json:"references"`
	Network    ObjectNetwork `json:"network"`
	Storage
	Scheduling ObjectScheduling `json:"scheduling"`
	// OddQuantities leaves out those of its containers.
	OddQuantities []*OddQuantity `json:"oddQuantities"`
	Ties

	id     int
	source *apiserver.Object
	// location is the source file's path, split at its slashes.
	location []string
	// origin is set on an object that an operator would create.
	origin *origin
	// spot is set on a stand-in for a place that is in no object.
	spot finding.Source
	// peer marks an object of another bundle.
	peer bool
	// asked is false for an object that is only context.
	asked bool
	// pod is set on a workload.
	pod *Pod
	// service is set on a Service.
	service *service
	// content is set on a ConfigMap or Secret.
	content func() []entry
	// referrers are the references that resolve to it.
	referrers []*Reference
}

func (c *Cluster) addObjects() {
	for _, bundle := range append([]*loader.Bundle{c.Bundle}, c.Bundle.Peers...) {
		for _, source := range c.Objects[bundle] {
			c.addObject(bundle, source)
		}
	}
}

func (c *Cluster) addObject(bundle *loader.Bundle, source *apiserver.Object) {
	document := source.Document
	o := &Object{
		Identity: Identity{Kind: source.Type.Kind, Group: source.Type.Group, Name: document.Name},
		Typed:    source.Typed,
		source:   source,
		location: strings.Split(path.Clean(document.Path), "/"),
		peer:     bundle != c.Bundle,
	}
	o.Title = title(o.Kind, o.Name)
	if !source.ClusterScoped {
		o.Namespace = cmp.Or(bundle.NamespaceOf(document), document.Namespace, c.Namespace)
		if hasPlaceholder(o.Namespace) {
			o.Namespace = ""
		}
	}
	c.register(o)
	c.expand(o)
}

func (c *Cluster) register(o *Object) {
	o.id, o.World, o.At = len(c.objects), c.world, Place{object: o}
	o.asked = c.Covers(o.source.Document)
	o.Public = withoutSecretValues(o.Typed)
	if kind := o.groupKind(); kind == configMapKind || kind == secretKind {
		o.content = sync.OnceValue(o.readEntries)
	}
	if metadata, err := meta.Accessor(o.Public); err == nil {
		o.Labels, o.Annotations = metadata.GetLabels(), metadata.GetAnnotations()
	}
	c.objects = append(c.objects, o)
}

func title(kind, name string) string {
	if name == "" {
		return kind
	}
	return kind + " " + strconv.Quote(name)
}

func (i *Identity) groupKind() schema.GroupKind {
	return schema.GroupKind{Group: i.Group, Kind: i.Kind}
}

// partial reports whether the object lacks something that the user meant.
// Nothing about another object may rest on what such an object does not have.
func (o *Object) partial() bool { return o.source.Partial }

// unknownAt reports whether a value at, above or below the field is filled in later.
func (o *Object) unknownAt(field fieldpath.Path) bool {
	return o.origin == nil && slices.ContainsFunc(o.source.Unknown, func(unknown fieldpath.Path) bool {
		return unknown.Within(field) || field.Within(unknown)
	})
}

// view reads the object by field names, whether it is typed or not.
func (o *Object) view() reflect.Value { return jsonview.Unwrap(reflect.ValueOf(o.Typed)) }

// text returns the string at a dotted chain of field names, or "".
func (o *Object) text(pattern string) string { return jsonview.ParsePattern(pattern).Text(o.view()) }

// texts returns every string at a dotted chain of field names.
func (o *Object) texts(pattern string) []string {
	var found []string
	jsonview.ParsePattern(pattern).Any(o.view(), func(value reflect.Value) bool {
		if value.Kind() == reflect.String {
			found = append(found, value.String())
		}
		return false
	})
	return found
}

// judged reports whether rules run on the object. One that did not decode has
// its finding already, and any other would be a guess.
func (o *Object) judged() bool { return !o.peer && !o.partial() }

// covered reports whether the summary speaks of the object.
func (o *Object) covered() bool { return o.judged() && o.asked }

// hasPlaceholder reports whether a name or an address holds something that is filled in later.
func hasPlaceholder(text string) bool {
	return strings.ContainsAny(text, "$<") || strings.Contains(text, "{{") || strings.HasPrefix(text, "__")
}
