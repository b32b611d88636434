// Package cluster works out what the objects of a bundle mean together. It
// computes facts and judges nothing: exported fields with a JSON name are what
// rules see, and nil, "", false and empty lists are absent to them.
package cluster

import (
	"github.com/podlint/podlint/internal/apiserver"
	"github.com/podlint/podlint/internal/finding"
	"github.com/podlint/podlint/internal/image"
	"github.com/podlint/podlint/internal/loader"
	"github.com/podlint/podlint/internal/loader/manifest"
	"github.com/podlint/podlint/internal/parallel"
)

// Cluster is one bundle, as it would be once applied.
type Cluster struct {
	Input
	world   *World
	objects []*Object
	pods    []*Pod
	index
	podIndex
	productIndex
	unusedIndex
	unlistedIndex
	storageIndex
	schedulingIndex
}

// Input is what a Cluster is made from.
type Input struct {
	Bundle *loader.Bundle
	// Objects holds those of every bundle. The objects of the bundle's peers count as present, and are not judged.
	Objects map[*loader.Bundle][]*apiserver.Object
	Server  *apiserver.Server
	Images  *image.Catalog
	// Namespace is given to objects that have none. If it is empty, theirs is unknown.
	Namespace string
	// ClosedWorld says that the cluster holds nothing but these objects.
	ClosedWorld bool
	// Existing lists objects that the user knows to be in the cluster. An empty namespace is any.
	Existing []finding.Object
	// Advice asks for the facts that only the security and hygiene groups read.
	Advice bool
	// Covers is false for a document that is only context.
	Covers func(*manifest.Document) bool
}

// World is what holds for the whole bundle.
type World struct {
	// Closed makes absence proof. It is never set when part of the bundle could not be read.
	Closed bool `json:"closed"`
	// Incomplete is set when the bundle has objects that podlint could not see.
	Incomplete bool `json:"incomplete"`
	// OpenShift is set when the bundle has objects of OpenShift, which gives each pod a user and an fsGroup.
	OpenShift bool `json:"openShift"`
	// KubernetesMinor is 34 for Kubernetes 1.34.
	KubernetesMinor int `json:"kubernetesMinor"`
	// VersionAssumed is set when the user gave no version, so the cluster may well be older.
	VersionAssumed bool `json:"versionAssumed"`
}

// Build computes every fact. Each step may read what those above it have joined.
func Build(input Input) *Cluster {
	incomplete := len(input.Bundle.Gaps) > 0
	c := &Cluster{Input: input, world: &World{
		Closed:          input.ClosedWorld && !incomplete,
		Incomplete:      incomplete,
		KubernetesMinor: input.Server.Minor(),
		VersionAssumed:  input.Server.MinorAssumed(),
	}}
	c.addObjects()
	c.indexObjects()
	c.addPods()
	c.indexPods()
	parallel.Each(c.pods, c.joinContainers)
	c.joinStorage()
	parallel.Each(c.pods, c.joinStartup)
	c.joinReferences()
	c.joinTies()
	c.joinNetwork()
	parallel.Each(c.pods, (*Pod).joinDeadlocks)
	c.joinStorageUse()
	c.joinScheduling()
	c.joinAdvice()
	return c
}
