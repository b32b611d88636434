package cluster

import (
	"slices"

	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/intstr"
)

var disruptionBudgetKind = schema.GroupKind{Group: "policy", Kind: "PodDisruptionBudget"}

// BudgetBreaks holds the facts of a PodDisruptionBudget.
type BudgetBreaks struct {
	// BudgetMiss is set when it selects no pod.
	BudgetMiss *SelectorMiss `json:"budgetMiss"`
	// Blockade is set when it lets none of its pods be evicted.
	Blockade *Blockade `json:"blockade"`
}

// Blockade is why evictions are refused.
type Blockade struct {
	// Cause is "count" when no pod is to spare, "shared" when an earlier budget has the same pods,
	// or "unscalable" when the budget needs the replicas of a workload that has none.
	Cause    string    `json:"cause"`
	Workload *Identity `json:"workload"`
	// At is the other budget's selector, or the field that says how many pods there are.
	At    Place     `json:"at"`
	Other *Identity `json:"other"`
	Pods  int64     `json:"pods"`
	// Always is set when more pods would not help.
	Always bool `json:"always"`
	// Autoscaled is set when Pods is an autoscaler's minimum, and Assumed when it is only the default.
	Autoscaled bool `json:"autoscaled"`
	Assumed    bool `json:"assumed"`
}

func (c *Cluster) joinBudgets() {
	covering := map[*Pod]*Object{}
	for _, o := range c.byKind[disruptionBudgetKind] {
		budget, ok := o.Typed.(*policyv1.PodDisruptionBudget)
		if !ok || o.partial() || o.unknownAt("spec") || o.source.Document.APIVersion != policyv1.SchemeGroupVersion.String() && selectsNoLabel(budget) {
			continue
		}
		pods, few := c.selectFewPods(o, o.Namespace, budget.Spec.Selector)
		switch {
		case !few:
		case budget.Spec.Selector == nil:
			o.Scheduling.BudgetMiss = &SelectorMiss{Likeness: LabelsUnrelated}
		case len(pods) == 0 && o.judged() && !selectsNoLabel(budget):
			o.Scheduling.BudgetMiss = c.nearestPod(o, o.Namespace, budget.Spec.Selector, nil)
		case len(pods) > 0:
			if o.Scheduling.Blockade = c.blockadeBy(o, &budget.Spec, pods); o.Scheduling.Blockade == nil {
				o.Scheduling.Blockade = c.sharedBudget(o, pods, covering)
			}
			for _, pod := range pods {
				covering[pod] = o
			}
		}
	}
}

func selectsNoLabel(budget *policyv1.PodDisruptionBudget) bool {
	selector := budget.Spec.Selector
	return selector == nil || len(selector.MatchLabels)+len(selector.MatchExpressions) == 0
}

// drained is false for the pods that a drain leaves alone.
func (p *Pod) drained() bool { return p.Owner.Kind != "DaemonSet" && p.runs() }

func (c *Cluster) sharedBudget(o *Object, pods []*Pod, covering map[*Pod]*Object) *Blockade {
	for _, pod := range pods {
		other := covering[pod]
		if other != nil && other.Name != o.Name && pod.drained() && c.neighbours(o, other) && c.neighbours(o, pod.object) &&
			pod.surelyMatches(budgetOf(o).Selector) && pod.surelyMatches(budgetOf(other).Selector) {
			return &Blockade{Cause: "shared", Workload: pod.Owner, At: other.At.in("spec.selector"), Other: &other.Identity}
		}
	}
	return nil
}

func budgetOf(o *Object) policyv1.PodDisruptionBudgetSpec {
	if budget, ok := o.Typed.(*policyv1.PodDisruptionBudget); ok {
		return budget.Spec
	}
	return policyv1.PodDisruptionBudgetSpec{}
}

// blockadeBy follows the disruption controller, which rounds percentages up.
func (c *Cluster) blockadeBy(o *Object, spec *policyv1.PodDisruptionBudgetSpec, pods []*Pod) *Blockade {
	first := slices.IndexFunc(pods, func(pod *Pod) bool { return pod.drained() && !pod.passing() && c.neighbours(o, pod.object) })
	if first < 0 || spec.MinAvailable == nil && spec.MaxUnavailable == nil {
		return nil
	}
	blockade := &Blockade{Cause: "count", Workload: pods[first].Owner, At: pods[first].ReplicasAt}
	const manyPods = 1 << 20
	if blockade.Always = sparePods(spec, manyPods) == 0; blockade.Always {
		return blockade
	}
	needsScale := spec.MaxUnavailable != nil || spec.MinAvailable.Type == intstr.String
	for _, pod := range pods {
		if needsScale && (pod.Batch || pod.Owner.Kind == "DaemonSet") && pod.runs() && c.neighbours(o, pod.object) && pod.surelyMatches(spec.Selector) {
			return &Blockade{Cause: "unscalable", Workload: pod.Owner, At: pod.MetadataAt.in("labels")}
		}
	}
	for _, pod := range pods {
		if !blockade.count(pod) {
			return nil
		}
	}
	if sparePods(spec, int(blockade.Pods)) > 0 {
		return nil
	}
	return blockade
}

// count adds a workload's pods, and fails if their number is unknown.
func (b *Blockade) count(pod *Pod) bool {
	if pod.passing() || !pod.runs() {
		return true
	}
	if scaler := pod.horizontalScaler(); scaler != nil {
		_, b.At = fewestReplicas(scaler)
		b.Autoscaled = true
	} else if pod.Owner.Kind != "Pod" {
		_, field, _ := pod.ReplicasAt.Written("")
		_, written := pod.object.source.Document.Written(field)
		b.Assumed = b.Assumed || !written
	}
	b.Pods += pod.steadyPods()
	return pod.steadyPods() > 0 && pod.Owner.Kind != "DaemonSet" && !pod.object.partial()
}

// sparePods returns how many of these healthy pods may be evicted. An invalid budget has its own finding, and spares all.
func sparePods(spec *policyv1.PodDisruptionBudgetSpec, pods int) int {
	if spec.MaxUnavailable != nil {
		spare, err := intstr.GetScaledValueFromIntOrPercent(spec.MaxUnavailable, pods, true)
		if err != nil {
			return pods
		}
		return spare
	}
	needed, err := intstr.GetScaledValueFromIntOrPercent(spec.MinAvailable, pods, true)
	if err != nil {
		return pods
	}
	return max(pods-needed, 0)
}
