package cluster

import (
	"maps"
	"path"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podlint/podlint/internal/suggest"
)

// crowd is the length at which a list of neighbours says nothing about any of them.
// Searches pass over longer lists, which keeps them linear.
const crowd = 64

// nearIndex finds the pods that a selector may have been meant for. It is built on the first miss.
type nearIndex struct {
	// byValue files pods by the values of their own and their workload's labels.
	byValue                  map[string][]*Pod
	values                   *suggest.Index
	byStem, byFile, byFolder map[string][]*Pod
	// customLabels holds the labels that custom resources give to what their operators make.
	customLabels map[labelKey]bool
	// managers holds the names of the custom resources that may make pods.
	managers map[string]bool
}

// podlessGroups are API groups whose resources make no pods.
var podlessGroups = []string{"cert-manager.io", "external-secrets.io", "bitnami.com", "traefik.io", "networking.istio.io", "keda.sh"}

func (c *Cluster) newNearIndex() *nearIndex {
	index := &nearIndex{
		byValue: map[string][]*Pod{}, byStem: map[string][]*Pod{}, byFile: map[string][]*Pod{}, byFolder: map[string][]*Pod{},
		customLabels: map[labelKey]bool{}, managers: map[string]bool{},
	}
	for _, pod := range c.pods {
		values := slices.AppendSeq(slices.Collect(maps.Values(pod.Labels)), maps.Values(pod.object.Labels))
		slices.Sort(values)
		for _, value := range slices.Compact(values) {
			appendTo(index.byValue, value, pod)
		}
		appendTo(index.byStem, stem(pod.Owner.Name), pod)
		appendTo(index.byFile, pod.object.file(), pod)
		appendTo(index.byFolder, path.Dir(pod.object.file()), pod)
	}
	index.values = suggest.NewIndex(maps.Keys(index.byValue))
	for _, o := range c.objects {
		if custom, ok := o.Typed.(*unstructured.Unstructured); ok && o.pod == nil && mayMakePods(o) {
			index.managers[o.Name] = true
			index.addCustomLabels("", custom.Object["spec"])
		}
	}
	return index
}

func (o *Object) file() string { return o.source.Document.Path }

func mayMakePods(o *Object) bool {
	return !slices.Contains(podlessGroups, o.Group) && !strings.HasSuffix(o.Group, ".k8s.io") && !strings.HasSuffix(o.Kind, "Monitor")
}

func (n *nearIndex) addCustomLabels(name string, value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			n.addCustomLabels(name, item)
		}
	case map[string]any:
		for key, item := range value {
			if text, ok := item.(string); !ok {
				n.addCustomLabels(key, item)
			} else if name == "labels" || strings.HasSuffix(name, "Labels") && name != "matchLabels" {
				n.customLabels[labelKey{key: key, value: text}] = true
			}
		}
	}
}

// mayBeUnseen reports whether the pods may be those of a custom resource, or of a neighbour that did not decode.
func (n *nearIndex) mayBeUnseen(from *Object, wanted map[string]string) bool {
	custom := len(wanted) > 0
	for key, value := range wanted {
		if hasPlaceholder(key) || hasPlaceholder(value) {
			return true
		}
		custom = custom && n.customLabels[labelKey{key: key, value: value}]
	}
	return custom || slices.ContainsFunc(uncrowded(n.byFolder[path.Dir(from.file())]), func(pod *Pod) bool {
		return pod.object.partial() && len(pod.Labels) == 0
	})
}

func uncrowded[T any](list []T) []T {
	if len(list) > crowd {
		return nil
	}
	return list
}

// podsNear returns, in the bundle's order, the pods that share a label, a name or a place with the selector.
func (c *Cluster) podsNear(from *Object, namespace string, wanted map[string]string) []*Pod {
	index := c.nearIndex()
	lists := [][]*Pod{index.byStem[stem(from.Name)], index.byFile[from.file()], index.byFolder[path.Dir(from.file())]}
	for key, value := range wanted {
		lists = append(append(lists, index.byValue[value]), c.podsWithLabel(namespace, key, value)...)
		for _, typo := range index.values.Typos(value) {
			lists = append(append(lists, index.byValue[typo]), c.podsWithLabel(namespace, key, typo)...)
		}
	}
	var pods []*Pod
	for _, list := range lists {
		pods = append(pods, uncrowded(list)...)
	}
	slices.SortFunc(pods, func(a, b *Pod) int { return a.object.id - b.object.id })
	return slices.DeleteFunc(slices.Compact(pods), func(pod *Pod) bool { return !c.together(from, pod.object) })
}

// electionWords appear in the labels that clustered servers and their operators put on running pods.
var electionWords = []string{"master", "primary", "leader", "replica", "standby", "active"}

// mayBeLabelledLater reports whether all that the pod lacks is labels that it can be given once it runs.
func (m *SelectorMiss) mayBeLabelledLater() bool {
	if m.Likeness != LabelMissing {
		return false
	}
	forGood := func(d LabelDifference) bool {
		return !slices.ContainsFunc(electionWords, func(word string) bool { return strings.Contains(d.Key, word) || d.Value == word })
	}
	hasAccount := m.pod.Spec.ServiceAccountName != "" || m.pod.object.origin != nil
	return hasAccount && (!slices.ContainsFunc(m.Differences, forGood) || m.pod.mayEditPods())
}

// mayEditPods reports whether a role here lets the pod's ServiceAccount change pods.
func (p *Pod) mayEditPods() bool {
	for _, account := range p.object.References {
		if account.Kind != serviceAccountKind.Kind || account.target == nil {
			continue
		}
		for _, subject := range uncrowded(account.target.referrers) {
			if subject.Use == "subject" && slices.ContainsFunc(subject.from.References, grantsPodEdits) {
				return true
			}
		}
	}
	return false
}

func grantsPodEdits(role *Reference) bool {
	if role.Use != "role" || role.target == nil {
		return false
	}
	return slices.ContainsFunc(rulesOf(role.target), func(rule rbacv1.PolicyRule) bool {
		return holdsAny(rule.Resources, "pods", "*") && holdsAny(rule.Verbs, "patch", "update", "*")
	})
}

func holdsAny(list []string, wanted ...string) bool {
	return slices.ContainsFunc(list, func(item string) bool { return slices.Contains(wanted, item) })
}
