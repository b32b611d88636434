package cluster

import (
	"cmp"
	"slices"
	"strings"

	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/utils/ptr"
)

// Class is the storage class that a claim ends up with.
type Class struct {
	// Name is empty for a claim that asks for no class, or for a default that is not in the files.
	Name string `json:"name"`
	// Defaulted is set when the claim leaves the choice to the cluster.
	Defaulted bool `json:"defaulted"`
	// Definition is the StorageClass, if it is in the files. The fields below come from it.
	Definition *Identity `json:"definition"`
	// Certain is set when what Definition holds can prove a failure.
	Certain     bool   `json:"certain"`
	Provisioner string `json:"provisioner"`
	// WaitsForPod is set for WaitForFirstConsumer.
	WaitsForPod bool `json:"waitsForPod"`
	// Driver is guessed from a well-known name where there is no Definition. It is nil if unknown.
	Driver *Driver `json:"driver"`
	// Dynamic and Static say whether it makes volumes. Both are unset when that is unknown.
	Dynamic bool `json:"dynamic"`
	Static  bool `json:"static"`

	spec *storagev1.StorageClass
}

// Offer is what a StorageClass gives its claims.
type Offer struct {
	Class
	// Intended is the known provisioner that an unknown one is a slip away from.
	Intended string `json:"intended"`
	// DefaultAt is the annotation that makes it the default, and OtherDefault an earlier class that has one too.
	DefaultAt    Place   `json:"defaultAt"`
	OtherDefault *Sharer `json:"otherDefault"`
}

var defaultClassAnnotations = []string{
	"storageclass.kubernetes.io/is-default-class", "storageclass.beta.kubernetes.io/is-default-class",
}

// defaultPlace returns the annotation that makes a class the default, or the zero Place.
func defaultPlace(class *Object) Place {
	if i := slices.IndexFunc(defaultClassAnnotations, func(key string) bool { return class.Annotations[key] == "true" }); i >= 0 {
		return class.At.in("metadata.annotations").key(defaultClassAnnotations[i])
	}
	return Place{}
}

// classOf resolves the class that a claim in from asks for; a nil name asks for the default.
func (c *Cluster) classOf(from *Object, name *string) Class {
	class := Class{Name: ptr.Deref(name, ""), Defaulted: name == nil}
	var definition *Object
	switch {
	case class.Defaulted:
		definition, class.Certain = c.defaultClass(from)
	case class.Name == "":
		class.Static = true
	default:
		definition, class.Certain = c.find(from, storageClassKind, "", class.Name)
	}
	if definition == nil {
		class.Driver = usualDriverOf(class.Name)
		class.Dynamic = class.Driver != nil || slices.Contains(platformClasses, class.Name)
		return class
	}
	class.Name = definition.Name
	if spec, ok := definition.Typed.(*storagev1.StorageClass); ok && !definition.partial() && !definition.unknownAt("provisioner") {
		class.define(definition, spec)
	}
	return class
}

func (c *Class) define(definition *Object, spec *storagev1.StorageClass) {
	c.Definition, c.spec, c.Provisioner, c.Driver = &definition.Identity, spec, spec.Provisioner, provisionerNamed(spec.Provisioner)
	c.WaitsForPod = ptr.Deref(spec.VolumeBindingMode, "") == storagev1.VolumeBindingWaitForFirstConsumer
	// Names under kubernetes.io are never handed to an external provisioner.
	c.Static = spec.Provisioner == noProvisioner || c.Driver == nil && strings.HasPrefix(spec.Provisioner, inTreePrefix)
	c.Dynamic = !c.Static
}

// defaultClass returns the nearest default class that is applied along with from. It is certain if it is the only one.
func (c *Cluster) defaultClass(from *Object) (found *Object, certain bool) {
	rivals := 0
	for _, class := range firstFew(c.defaultClasses) {
		if c.together(from, class) {
			rivals++
			if found == nil || closeness(from, class) >= closeness(from, found) {
				found = class
			}
		}
	}
	// In plain files, a class in another folder may be one of several examples.
	return found, rivals == 1 && !found.partial() && c.appliedAsOne(from, found)
}

// fsType is the file system that the class's new volumes get; empty if unknown.
func (c *Class) fsType() string {
	var asked, usual string
	if c.spec != nil {
		parameters := c.spec.Parameters
		asked = cmp.Or(parameters["csi.storage.k8s.io/fstype"], parameters["fsType"], parameters["fstype"])
	}
	if c.Driver != nil {
		usual = c.Driver.fsType
	}
	return cmp.Or(asked, usual)
}

func (c *Cluster) offerOf(o *Object) *Offer {
	spec, ok := o.Typed.(*storagev1.StorageClass)
	if !ok {
		return nil
	}
	offer := &Offer{}
	offer.define(o, spec)
	if offer.Driver == nil && spec.Provisioner != noProvisioner {
		offer.Intended = intendedProvisioner(spec.Provisioner)
	}
	if offer.DefaultAt = defaultPlace(o); offer.DefaultAt.object == nil {
		return offer
	}
	for _, other := range firstFew(c.defaultClasses) {
		if other.id < o.id && other.Name != o.Name && c.together(o, other) && (offer.OtherDefault == nil || c.appliedAsOne(o, other)) {
			offer.OtherDefault = &Sharer{Owner: &other.Identity, At: defaultPlace(other), Near: c.appliedAsOne(o, other), SameFile: sameFile(o, other)}
		}
	}
	return offer
}
