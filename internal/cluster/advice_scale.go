package cluster

import (
	"encoding/json"
	"slices"
)

// Scale says how many replicas of a workload there are, and what guards them.
type Scale struct {
	// Least is the workload's replicas, or its autoscaler's minimum.
	Least int32 `json:"least"`
	// Autoscaler is the object that sets the number of replicas, if any.
	Autoscaler *Identity `json:"autoscaler"`
	// Written is set when the workload has an autoscaler, and gives a number all the same.
	Written bool `json:"written"`
	// Recreates is set when an update stops every pod before it starts any.
	Recreates bool `json:"recreates"`
	// Unbudgeted is set when no PodDisruptionBudget can select its pods.
	Unbudgeted bool `json:"unbudgeted"`
}

// replicaCounts holds the fields as they are written, before the API server's defaults.
type replicaCounts struct {
	Replicas        *int32 `json:"replicas"`
	MinReplicas     *int32 `json:"minReplicas"`
	MinReplicaCount *int32 `json:"minReplicaCount"`
}

func (o *Object) writtenCounts() replicaCounts {
	var written struct {
		Spec replicaCounts `json:"spec"`
	}
	if json.Unmarshal(o.source.Document.JSON, &written) != nil {
		return replicaCounts{}
	}
	return written.Spec
}

func (p *Pod) scale(budgeted bool) *Scale {
	o := p.object
	if p.Batch || p.ReplicasAt.field == "" || o.isManaged() {
		return nil
	}
	scale := &Scale{Least: p.Replicas, Recreates: o.text("spec.strategy.type") == "Recreate", Unbudgeted: !budgeted}
	if scaler := o.scaledBy("HorizontalPodAutoscaler", "ScaledObject"); scaler != nil {
		scale.Autoscaler, scale.Written, scale.Least = &scaler.Identity, o.writtenCounts().Replicas != nil, 1
		counts := scaler.writtenCounts()
		for _, least := range []*int32{counts.MinReplicas, counts.MinReplicaCount} {
			if least != nil {
				scale.Least = *least
			}
		}
	}
	return scale
}

// scaledBy returns an autoscaler of one of the kinds whose target is the object, or nil.
func (o *Object) scaledBy(kinds ...string) *Object {
	for _, reference := range o.referrers {
		if reference.Use == "scaleTarget" && slices.Contains(kinds, reference.from.Kind) {
			return reference.from
		}
	}
	return nil
}
