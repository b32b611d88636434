package cluster

import (
	"path"
	"slices"

	"github.com/podlint/podlint/internal/apiserver"
)

// UnlistedManifest is the subject of a rule about a file that its kustomization leaves out.
type UnlistedManifest struct {
	// Identity is the object in it that the bundle needs, or else its first.
	Identity
	// File is the last part of its path.
	File string `json:"file"`
	// ListAt is the kustomization's list of resources.
	ListAt Place `json:"listAt"`
	// NeededBy is an object that cannot do without it, and NeededAt the field that says so.
	NeededBy *Identity `json:"neededBy"`
	NeededAt Place     `json:"neededAt"`
	World    *World    `json:"world"`
}

type kindName struct{ kind, name string }

// unlistedObject is one object of an unlisted file.
type unlistedObject struct {
	file   *UnlistedManifest
	object *Object
}

type unlistedIndex struct {
	unlisted       []*UnlistedManifest
	unlistedByName map[kindName][]unlistedObject
	// outsiders have places that a finding may point at, and are not in the cluster. Their ids follow those of its objects.
	outsiders []*Object
}

func (c *Cluster) indexUnlisted() {
	c.unlistedByName = map[kindName][]unlistedObject{}
	for _, unlisted := range c.Bundle.Unlisted {
		list := c.addOutsider(&Object{spot: unlisted.Resources})
		file := &UnlistedManifest{ListAt: list.At, World: c.world}
		for i, document := range unlisted.Documents {
			o := c.addOutsider(&Object{
				Identity: Identity{Kind: document.Kind, Name: document.Name, Title: title(document.Kind, document.Name)},
				source:   &apiserver.Object{Document: document},
			})
			if i == 0 {
				file.Identity, file.File = o.Identity, path.Base(document.Path)
				c.unlisted = append(c.unlisted, file)
			}
			appendTo(c.unlistedByName, kindName{o.Kind, o.Name}, unlistedObject{file, o})
		}
	}
}

func (c *Cluster) addOutsider(o *Object) *Object {
	o.id, o.At = len(c.objects)+len(c.outsiders), Place{object: o}
	o.asked = true // Any file of a kustomization may shape it.
	c.outsiders = append(c.outsiders, o)
	return o
}

// joinUnlisted gives each unlisted file the first reference that misses one of its objects.
func (c *Cluster) joinUnlisted() {
	if len(c.unlisted) == 0 {
		return
	}
	for _, o := range c.objects {
		for _, r := range o.References {
			if r.Miss == nil || r.Miss.Evidence != Unlisted || r.Optional {
				continue
			}
			namesakes := c.unlistedByName[kindName{r.Kind, r.Name}]
			// Of several files that define it, the one that is meant is not known: the first stands for all.
			if !slices.ContainsFunc(namesakes, func(u unlistedObject) bool { return u.file.NeededBy != nil && u.file.Kind != namespaceKind.Kind }) {
				file := namesakes[0].file
				file.Identity, file.NeededBy, file.NeededAt = namesakes[0].object.Identity, &o.Identity, r.At
			}
		}
	}
}
