package cluster

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Overlap is another workload whose pods a workload's selector matches.
type Overlap struct {
	Other    *Identity `json:"other"`
	LabelsAt Place     `json:"labelsAt"`
	// Passing is set when the other's pods run to an end.
	Passing bool `json:"passing"`
	// Autoscaler finds the pods to measure by this selector, if it is set.
	Autoscaler *Identity `json:"autoscaler"`
	// Lacks is a request that the autoscaler measures against, and that the other's pods do not state.
	Lacks string `json:"lacks"`
	// Near is set when the two are surely applied together.
	Near bool `json:"near"`
}

func ownSelector(o *Object) *metav1.LabelSelector {
	switch typed := o.Typed.(type) {
	case *appsv1.Deployment:
		return typed.Spec.Selector
	case *appsv1.StatefulSet:
		return typed.Spec.Selector
	case *appsv1.DaemonSet:
		return typed.Spec.Selector
	case *appsv1.ReplicaSet:
		return typed.Spec.Selector
	case *corev1.ReplicationController:
		return &metav1.LabelSelector{MatchLabels: typed.Spec.Selector}
	}
	return nil
}

// surelyMatches is mayMatch without the benefit of the doubt for labels that are filled in later.
func (p *Pod) surelyMatches(selector *metav1.LabelSelector) bool {
	return p.mayMatch(selector) && hasLabels(p.Labels, selector.MatchLabels) &&
		!slices.ContainsFunc(selector.MatchExpressions, func(r metav1.LabelSelectorRequirement) bool {
			value, written := p.Labels[r.Key]
			return hasPlaceholder(value) || !written && slices.Contains(p.runtimeLabels(), r.Key)
		})
}

// overlapOf prefers a workload whose pods stay.
func (c *Cluster) overlapOf(p *Pod) *Overlap {
	o, selector := p.object, ownSelector(p.object)
	if selector == nil || len(selector.MatchLabels) == 0 || !p.runs() || o.origin != nil || o.unknownAt("spec.selector") {
		return nil
	}
	pods, _ := c.selectFewPods(o, o.Namespace, selector)
	var found *Overlap
	for _, other := range pods {
		if other == p || !other.runs() || !c.neighbours(o, other.object) || !c.runAtOnce(p, other) || !other.surelyMatches(selector) || isOwned(other.object) {
			continue
		}
		if found == nil || found.Passing && !other.passing() {
			found = &Overlap{
				Other: other.Owner, LabelsAt: other.MetadataAt.in("labels"), Passing: other.passing(),
				Near: c.governing(other.object, o).Certain,
			}
		}
	}
	if scaler := p.horizontalScaler(); found != nil && scaler != nil {
		found.Autoscaler = &scaler.Identity
		for _, metric := range utilisationsOf(scaler) {
			if c.unmeasured(found.Other.At.object.pod, metric) != nil {
				found.Lacks = string(metric.resource)
			}
		}
	}
	return found
}

// isOwned holds for an object that was exported from a cluster along with its controller.
func isOwned(o *Object) bool {
	metadata, ok := o.Typed.(metav1.Object)
	return ok && len(metadata.GetOwnerReferences()) > 0
}
