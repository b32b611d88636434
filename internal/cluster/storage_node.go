package cluster

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// Spread says where pods run, compared to each other. It is empty when the scheduler is free.
type Spread string

const (
	// Together pods are held to one node.
	Together Spread = "together"
	// Apart pods never share a node.
	Apart Spread = "apart"
	// Narrowed pods are held to some nodes, which may be only one.
	Narrowed Spread = "narrowed"
)

// NodeConflict is two demands on a node that cannot both hold.
type NodeConflict struct {
	// Needs is the volume's demand, and Against that of the pod or of another of its volumes.
	Needs   NodeDemand `json:"needs"`
	Against NodeDemand `json:"against"`
	// OtherVolume names that other volume.
	OtherVolume string `json:"otherVolume"`
}

// NodeDemand is a requirement on one label of a node.
type NodeDemand struct {
	Key    string   `json:"key"`
	Values []string `json:"values"`
	// Excludes is set when the label must have none of the values.
	Excludes bool `json:"excludes"`
	// ByName is set for nodeName, which a node's hostname label usually equals.
	ByName bool  `json:"byName"`
	At     Place `json:"at"`
}

// nodeChoices holds lists of demands, of which a node must meet one in full. None means any node.
type nodeChoices [][]NodeDemand

func choicesOf(selector *corev1.NodeSelector, at Place) nodeChoices {
	if selector == nil {
		return nil
	}
	choices := make(nodeChoices, len(selector.NodeSelectorTerms))
	for i, term := range selector.NodeSelectorTerms {
		for n, expression := range term.MatchExpressions {
			if excludes := expression.Operator == corev1.NodeSelectorOpNotIn; excludes || expression.Operator == corev1.NodeSelectorOpIn {
				valuesAt := at.in("nodeSelectorTerms").item(i).in("matchExpressions").item(n).in("values")
				choices[i] = append(choices[i], NodeDemand{Key: expression.Key, Values: expression.Values, Excludes: excludes, At: valuesAt})
			}
		}
	}
	return choices
}

func (p *Pod) nodeChoices() nodeChoices {
	var always []NodeDemand
	for _, key := range slices.Sorted(maps.Keys(p.Spec.NodeSelector)) {
		always = append(always, NodeDemand{Key: key, Values: []string{p.Spec.NodeSelector[key]}, At: p.At.in("nodeSelector").key(key)})
	}
	if p.Spec.NodeName != "" {
		always = append(always, NodeDemand{Key: corev1.LabelHostname, Values: []string{p.Spec.NodeName}, ByName: true, At: p.At.in("nodeName")})
	}
	var choices nodeChoices
	if affinity := p.Spec.Affinity; affinity != nil && affinity.NodeAffinity != nil {
		at := p.At.in("affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution")
		choices = choicesOf(affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution, at)
	}
	if len(choices) == 0 {
		return nodeChoices{always}
	}
	for i := range choices {
		choices[i] = append(choices[i], always...)
	}
	return choices
}

func (v *staticVolume) nodeChoices() nodeChoices {
	if v.spec.NodeAffinity == nil {
		return nil
	}
	return choicesOf(v.spec.NodeAffinity.Required, v.object.At.in("spec.nodeAffinity.required"))
}

func (c *Class) nodeChoices() nodeChoices {
	if c.spec == nil || !c.Certain || !c.Dynamic {
		return nil
	}
	choices := make(nodeChoices, len(c.spec.AllowedTopologies))
	for i, term := range c.spec.AllowedTopologies {
		for n, expression := range term.MatchLabelExpressions {
			at := c.Definition.At.in("allowedTopologies").item(i).in("matchLabelExpressions").item(n).in("values")
			choices[i] = append(choices[i], NodeDemand{Key: expression.Key, Values: expression.Values, At: at})
		}
	}
	return choices
}

// claimChoices returns the nodes of every volume that the claim could get.
func (c *Cluster) claimChoices(claim *Claim) nodeChoices {
	switch {
	case claim == nil || claim.vague || claim.Bound == nil && claim.Spec.VolumeName != "":
		return nil
	case claim.Bound == nil:
		return claim.Class.nodeChoices()
	case claim.Bound.Tie == tiedByName || claim.Bound.Tie == tiedByClaimRef:
		return claim.volumes[0].nodeChoices()
	case claim.Class.Dynamic && claim.Class.WaitsForPod && !claim.selects():
		return nil
	}
	shelves := c.shelvesFor(claim)
	volumes := shelves[len(shelves)-1].volumes
	if len(volumes) > searchLimit || c.vagueVolumes {
		return nil
	}
	var choices nodeChoices
	for _, volume := range volumes {
		if c.misfits(claim, claim.nameOf(0), volume)&^taken != 0 {
			continue
		}
		own := volume.nodeChoices()
		if len(own) == 0 {
			return nil
		}
		choices = append(choices, own...)
	}
	return choices
}

// node returns the name of the only node that is allowed, or "".
func (choices nodeChoices) node() string {
	if len(choices) == 1 {
		for _, demand := range choices[0] {
			if demand.Key == corev1.LabelHostname && !demand.Excludes && len(demand.Values) == 1 {
				return demand.Values[0]
			}
		}
	}
	return ""
}

// conflict returns the first pair of demands at odds, if every pair of choices has one.
func (choices nodeChoices) conflict(others nodeChoices) *NodeConflict {
	var first *NodeConflict
	for _, choice := range choices {
		for _, other := range others {
			found := demandsAtOdds(choice, other)
			if found == nil {
				return nil
			}
			if first == nil {
				first = found
			}
		}
	}
	return first
}

func demandsAtOdds(needs, against []NodeDemand) *NodeConflict {
	for _, a := range needs {
		for _, b := range against {
			if a.Key == b.Key && (a.rulesOut(b) || b.rulesOut(a)) && !slices.ContainsFunc(slices.Concat(a.Values, b.Values), hasPlaceholder) {
				return &NodeConflict{Needs: a, Against: b}
			}
		}
	}
	return nil
}

// rulesOut reports whether the demand allows none of the values that the other asks for.
func (d NodeDemand) rulesOut(other NodeDemand) bool {
	return !other.Excludes && !slices.ContainsFunc(other.Values, func(value string) bool { return slices.Contains(d.Values, value) != d.Excludes })
}

func (c *Cluster) nodeConflict(pod *Pod, volume *Volume) *NodeConflict {
	choices := c.claimChoices(volume.Backing.Claim)
	if len(choices) == 0 {
		return nil
	}
	if conflict := choices.conflict(pod.nodeChoices()); conflict != nil {
		return conflict
	}
	for _, earlier := range pod.Volumes[:slices.Index(pod.Volumes, volume)] {
		if earlier.Backing != nil {
			if conflict := choices.conflict(c.claimChoices(earlier.Backing.Claim)); conflict != nil {
				conflict.OtherVolume = earlier.Name
				return conflict
			}
		}
	}
	return nil
}

// spread says where the pods of one workload run.
func (p *Pod) spread() Spread {
	choices := p.nodeChoices()
	switch {
	case p.avoids(p):
		return Apart
	case choices.node() != "" || p.followsPods():
		return Together
	case slices.ContainsFunc(choices[0], func(d NodeDemand) bool { return d.Key != corev1.LabelOSStable && d.Key != corev1.LabelArchStable }):
		return Narrowed
	}
	return ""
}

func spreadBetween(a, b *Pod) Spread {
	x, y := a.nodeChoices(), b.nodeChoices()
	switch {
	case a.avoids(b) || b.avoids(a) || x.conflict(y) != nil:
		return Apart
	case a.followsPods() || b.followsPods() || x.node() != "" && y.node() != "":
		return Together
	case a.spread() == Narrowed && b.spread() == Narrowed:
		return Narrowed
	}
	return ""
}

// followsPods reports whether the pod must run on the node of some other.
func (p *Pod) followsPods() bool {
	affinity := p.Spec.Affinity
	return affinity != nil && affinity.PodAffinity != nil &&
		slices.ContainsFunc(affinity.PodAffinity.RequiredDuringSchedulingIgnoredDuringExecution, func(term corev1.PodAffinityTerm) bool {
			return term.TopologyKey == corev1.LabelHostname
		})
}

// avoids reports whether the pod may not share a node with the other. No topology is finer than a node.
func (p *Pod) avoids(other *Pod) bool {
	affinity := p.Spec.Affinity
	return affinity != nil && affinity.PodAntiAffinity != nil &&
		slices.ContainsFunc(affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution, func(term corev1.PodAffinityTerm) bool {
			return other.mayMatch(term.LabelSelector)
		})
}
