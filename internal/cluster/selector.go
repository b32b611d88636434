package cluster

import (
	"slices"
	"strings"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// runtimeLabels are the keys that Kubernetes' controllers add to the pods of each kind.
var runtimeLabels = map[string][]string{
	"Deployment":  {"pod-template-hash"},
	"Rollout":     {"rollouts-pod-template-hash"},
	"DaemonSet":   {"controller-revision-hash", "pod-template-generation"},
	"StatefulSet": {"controller-revision-hash", "statefulset.kubernetes.io/pod-name", "apps.kubernetes.io/pod-index"},
	"Job":         jobLabels,
	"CronJob":     jobLabels,
}

var jobLabels = []string{
	"job-name", "controller-uid", "batch.kubernetes.io/job-name",
	"batch.kubernetes.io/controller-uid", "batch.kubernetes.io/job-completion-index",
}

// labelKey files pods by label. An empty value stands for one that is only known at run time.
type labelKey struct {
	namespace, key, value string
	anyNamespace          bool
}

type podIndex struct {
	byLabel         map[labelKey][]*Pod
	podsByNamespace map[string][]*Pod
	nearIndex       func() *nearIndex
}

func (c *Cluster) indexPods() {
	c.podIndex = podIndex{byLabel: map[labelKey][]*Pod{}, podsByNamespace: map[string][]*Pod{}, nearIndex: sync.OnceValue(c.newNearIndex)}
	for _, pod := range c.pods {
		namespace := pod.Owner.Namespace
		file := func(key, value string) {
			appendTo(c.byLabel, labelKey{namespace: namespace, key: key, value: value}, pod)
			appendTo(c.byLabel, labelKey{anyNamespace: true, key: key, value: value}, pod)
		}
		for key, value := range pod.Labels {
			if hasPlaceholder(value) {
				value = ""
			}
			file(key, value)
		}
		for _, key := range pod.runtimeLabels() {
			if _, written := pod.Labels[key]; !written {
				file(key, "")
			}
		}
		appendTo(c.podsByNamespace, namespace, pod)
	}
}

func (p *Pod) runtimeLabels() []string {
	if p.object.origin != nil {
		return slices.Concat(runtimeLabels[p.Owner.Kind], p.object.origin.podLabels)
	}
	return runtimeLabels[p.Owner.Kind]
}

// mayHaveLabel reports whether a pod of this template can carry the label.
func (p *Pod) mayHaveLabel(key, value string) bool {
	if written, found := p.Labels[key]; found {
		return written == value || hasPlaceholder(written) || hasPlaceholder(value)
	}
	if !slices.Contains(p.runtimeLabels(), key) {
		return p.object.unknownAt(p.MetadataAt.field.Key("labels").Key(key))
	}
	// Labels that name the pod or its Job begin with the workload's name.
	return !strings.HasSuffix(key, "-name") || strings.HasPrefix(value, p.Owner.Name) || hasPlaceholder(value)
}

// mayMatch reports whether the selector can match a pod of this template. A nil selector matches nothing.
func (p *Pod) mayMatch(selector *metav1.LabelSelector) bool {
	if selector == nil {
		return false
	}
	for key, value := range selector.MatchLabels {
		if !p.mayHaveLabel(key, value) {
			return false
		}
	}
	return !slices.ContainsFunc(selector.MatchExpressions, p.contradicts)
}

func (p *Pod) contradicts(requirement metav1.LabelSelectorRequirement) bool {
	written, has := p.Labels[requirement.Key]
	switch requirement.Operator {
	case metav1.LabelSelectorOpIn:
		return !slices.ContainsFunc(requirement.Values, func(value string) bool { return p.mayHaveLabel(requirement.Key, value) })
	case metav1.LabelSelectorOpNotIn:
		return has && slices.Contains(requirement.Values, written)
	case metav1.LabelSelectorOpExists:
		return !has && !slices.Contains(p.runtimeLabels(), requirement.Key)
	case metav1.LabelSelectorOpDoesNotExist:
		return has
	}
	return false
}

// selectPods returns, in the bundle's order, the pods that a selector written in from may match in a namespace.
// Pods in an alternative to from count only where there are no others.
func (c *Cluster) selectPods(from *Object, namespace string, selector *metav1.LabelSelector) []*Pod {
	if selector == nil {
		return nil
	}
	var near, far []*Pod
	for _, pods := range c.podsToTry(namespace, selector.MatchLabels) {
		for _, pod := range pods {
			switch {
			case !pod.mayMatch(selector):
			case c.together(from, pod.object):
				near = append(near, pod)
			default:
				far = append(far, pod)
			}
		}
	}
	if len(near) == 0 {
		near = far
	}
	slices.SortFunc(near, func(a, b *Pod) int { return a.object.id - b.object.id })
	return slices.Compact(near)
}

// podsToTry returns the pods that have the rarest of the labels, which keeps selection linear.
func (c *Cluster) podsToTry(namespace string, labels map[string]string) [][]*Pod {
	fewest := [][]*Pod{c.pods}
	if namespace != "" {
		fewest = [][]*Pod{c.podsByNamespace[namespace], c.podsByNamespace[""]}
	}
	for key, value := range labels {
		if hasPlaceholder(value) {
			continue
		}
		lists := append(c.podsWithLabel(namespace, key, value), c.podsWithLabel(namespace, key, "")...)
		if total(lists) < total(fewest) {
			fewest = lists
		}
	}
	return fewest
}

// podsWithLabel returns the lists of pods that have the label and may be in the namespace.
func (c *Cluster) podsWithLabel(namespace, key, value string) [][]*Pod {
	if namespace == "" {
		return [][]*Pod{c.byLabel[labelKey{anyNamespace: true, key: key, value: value}]}
	}
	return [][]*Pod{c.byLabel[labelKey{namespace: namespace, key: key, value: value}], c.byLabel[labelKey{key: key, value: value}]}
}

func total(lists [][]*Pod) int {
	n := 0
	for _, list := range lists {
		n += len(list)
	}
	return n
}
