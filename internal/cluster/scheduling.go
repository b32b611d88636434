package cluster

import (
	"path"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podlint/podlint/internal/loader"
	"github.com/podlint/podlint/internal/parallel"
)

// ObjectScheduling holds what admission and the controllers make of an object. Each fact is absent on a healthy one.
type ObjectScheduling struct {
	LimitBreaches []*LimitBreach `json:"limitBreaches"`
	QuotaGaps     []*QuotaGap    `json:"quotaGaps"`
	Overruns      []*Overrun     `json:"overruns"`
	AutoscalerBreaks
	BudgetBreaks
}

// PodScheduling holds what keeps the pods of a template from being made or placed. Each fact is absent on a healthy one.
type PodScheduling struct {
	CreationBreaks
	NodeBreaks
	AffinityBreaks
	// Overlap is the first other workload whose pods its selector matches.
	Overlap     *Overlap     `json:"overlap"`
	Enforcement *Enforcement `json:"enforcement"`
}

// Governing is an object that sets terms for the others in its namespace.
type Governing struct {
	*Identity
	// Certain is set when it surely reaches the same namespace of the same cluster as the object that it governs.
	Certain bool `json:"certain"`
}

// realm is a namespace, as far as the files show that it is one. Plain files that name none,
// or the default one, are often unrelated examples, so there each folder is its own.
type realm struct{ namespace, folder string }

type realmKey struct {
	realm
	kind schema.GroupKind
}

type schedulingIndex struct {
	// governors holds the LimitRanges and ResourceQuotas.
	governors map[realmKey][]*Object
}

func (c *Cluster) joinScheduling() {
	parallel.Each(c.objects, (*Object).findOddQuantities)
	c.governors = map[realmKey][]*Object{}
	for _, o := range slices.Concat(c.byKind[limitRangeKind], c.byKind[quotaKind]) {
		if !o.partial() && !o.unknownAt("spec") && len(o.OddQuantities) == 0 {
			appendTo(c.governors, realmKey{c.realmOf(o), o.groupKind()}, o)
		}
	}
	parallel.Each(c.objects, c.checkScheduling)
	c.joinQuotas()
	c.joinBudgets()
}

func (c *Cluster) checkScheduling(o *Object) {
	if !o.judged() {
		return
	}
	c.checkLimitRanges(o)
	c.checkAutoscaler(o)
	if pod := o.pod; pod != nil {
		c.checkCreation(pod)
		c.checkNodes(pod)
		c.checkAffinity(pod)
		pod.Scheduling.Overlap, pod.Scheduling.Enforcement = c.overlapOf(pod), c.enforcementOn(pod)
	}
}

func (c *Cluster) realmOf(o *Object) realm {
	if c.Bundle.Renderer == loader.Plain && (o.Namespace == "" || o.Namespace == metav1.NamespaceDefault) {
		return realm{o.Namespace, path.Dir(o.file())}
	}
	return realm{namespace: o.Namespace}
}

// governorsOf returns the objects of a kind that the files show to govern o.
func (c *Cluster) governorsOf(o *Object, kind schema.GroupKind) []*Object {
	if len(c.governors) == 0 || o.source.ClusterScoped {
		return nil
	}
	var found []*Object
	all := uncrowded(c.governors[realmKey{c.realmOf(o), kind}])
	for _, governor := range all {
		rival := func(other *Object) bool {
			return other != governor && other.Name == governor.Name && c.rank(o, other, o.Namespace) >= c.rank(o, governor, o.Namespace)
		}
		// A folder with several, and no namespace to tie them, holds examples.
		example := len(all) > 1 && c.realmOf(o).folder != "" && !sameFile(o, governor)
		if c.together(o, governor) && !example && !slices.ContainsFunc(all, rival) && (o.Namespace != "" || o.peer == governor.peer) {
			found = append(found, governor)
		}
	}
	return found
}

func (c *Cluster) governing(governor, o *Object) Governing {
	placed := o.Namespace != "" || c.Bundle.Renderer != loader.Plain || sameFile(governor, o)
	return Governing{&governor.Identity, placed && c.appliedAsOne(governor, o)}
}

// definesNamespace reports whether the files make the object's namespace, and so show what is in it.
func (c *Cluster) definesNamespace(o *Object) bool {
	return c.world.Closed || o.Namespace != "" && len(c.byName[objectKey{kind: namespaceKind, name: o.Namespace}]) > 0
}

// selectFewPods is selectPods for a selector that any workload may have. To stay linear, it fails on one that is too wide.
func (c *Cluster) selectFewPods(from *Object, namespace string, selector *metav1.LabelSelector) (pods []*Pod, ok bool) {
	if selector != nil && total(c.podsToTry(namespace, wantedLabels(selector))) > 4*crowd {
		return nil, false
	}
	if selector != nil && len(selector.MatchExpressions) > 0 {
		selector = &metav1.LabelSelector{MatchLabels: wantedLabels(selector), MatchExpressions: selector.MatchExpressions}
	}
	return c.selectPods(from, namespace, selector), true
}

// neighbours reports whether two objects are meant for one namespace of one cluster.
func (c *Cluster) neighbours(a, b *Object) bool {
	return a.Namespace == b.Namespace && c.oneSystem(a, b) && (a.Namespace != "" || a.peer == b.peer)
}
