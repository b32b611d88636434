package cluster

import (
	"reflect"
	"slices"

	"github.com/podlint/podlint/internal/image"
)

// The subjects that are not a kind.
const (
	ContainerSubject = "container"
	PodSubject       = "pod"
	// UnlistedSubject is a manifest that its kustomization leaves out, and that is so in no cluster.
	UnlistedSubject = "unlisted"
	// ObjectSubject is an object of any kind.
	ObjectSubject = "object"
)

// Subject is one thing that rules judge.
type Subject struct {
	// Kind is "container", "pod", or an object's kind.
	Kind  string
	Title string
	// Facts is a *Container, a *Pod, an *Object or an *UnlistedManifest.
	Facts any
	At    Place
}

// FactsType returns the type of the facts of a kind of subject.
func FactsType(kind string) reflect.Type {
	switch kind {
	case ContainerSubject:
		return reflect.TypeFor[Container]()
	case UnlistedSubject:
		return reflect.TypeFor[UnlistedManifest]()
	case PodSubject:
		return reflect.TypeFor[Pod]()
	}
	return reflect.TypeFor[Object]()
}

// Subjects returns everything to judge, in the bundle's order.
func (c *Cluster) Subjects() []Subject {
	var subjects []Subject
	for _, o := range c.objects {
		if !o.judged() {
			continue
		}
		subjects = append(subjects, Subject{o.Kind, o.Title, o, o.At})
		if o.pod != nil {
			subjects = append(subjects, Subject{PodSubject, o.Title, o.pod, o.pod.At})
			for _, container := range o.pod.Containers {
				subjects = append(subjects, Subject{ContainerSubject, container.Title, container, container.At})
			}
		}
	}
	for _, file := range c.unlisted {
		subjects = append(subjects, Subject{UnlistedSubject, file.Title, file, file.At})
	}
	return subjects
}

// UsedImages lists the images that the user's containers name, but for placeholders and invalid names.
func (c *Cluster) UsedImages() []string {
	return c.imagesWhere(func(*image.Image) bool { return true })
}

// UnknownImages lists the images in use that neither a profile nor the lock describes.
func (c *Cluster) UnknownImages() []string {
	return c.imagesWhere(func(i *image.Image) bool { return i.Config == nil })
}

func (c *Cluster) imagesWhere(wanted func(*image.Image) bool) []string {
	var names []string
	for _, pod := range c.pods {
		if !pod.object.covered() {
			continue
		}
		for _, container := range pod.Containers {
			_, _, written := container.At.Written("image")
			if i := container.Image; written && wanted(i) && i.Invalid == "" && i.Reference != "" && !i.Placeholder && !hasPlaceholder(i.Reference) {
				names = append(names, i.Reference)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
