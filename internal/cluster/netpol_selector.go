package cluster

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/podlint/podlint/internal/suggest"
)

// PodMiss is a pod selector of a NetworkPolicy that matches no pod.
type PodMiss struct {
	SelectorMiss
	At Place `json:"at"`
	// Peer is set for a selector in a rule, and not for the policy's own.
	Peer bool `json:"peer"`
}

// NamespaceSlip is a label of a namespace selector that no Namespace here has, though its value points at one.
type NamespaceSlip struct {
	At    Place  `json:"at"`
	Key   string `json:"key"`
	Value string `json:"value"`
	// Meant is the name of that namespace, and Namespace the object, if it is here.
	Meant     string    `json:"meant"`
	Namespace *Identity `json:"namespace"`
}

// UnknownName is a named port of a rule.
type UnknownName struct {
	At       Place     `json:"at"`
	Name     string    `json:"name"`
	Workload *Identity `json:"workload"`
	// Extra is set when the policy allows every port that the pod declares even so.
	Extra bool `json:"extra"`
}

func (f *firewall) checkSelectors() {
	for _, p := range f.policies {
		if !p.judged() || len(p.source.Unknown) > 0 {
			continue
		}
		if len(p.pods) == 0 {
			f.checkPodSelector(p, p.Namespace, &p.spec.PodSelector, p.At.in("spec.podSelector"))
		}
		for _, rule := range p.rules {
			p.checkPortNames(rule)
			for i, peer := range rule.peers {
				f.checkPeer(p, peer, rule.peersAt.item(i))
			}
		}
	}
}

func (f *firewall) checkPodSelector(p *netpol, namespace string, selector *metav1.LabelSelector, at Place) {
	if selectsAll(selector) || f.anyPodMayMatch(namespace, selector) {
		return
	}
	if miss := f.nearestPod(p.Object, namespace, selector, nil); miss != nil {
		p.Network.PodMisses = append(p.Network.PodMisses, &PodMiss{*miss, at, selector != &p.spec.PodSelector})
	}
}

func (c *Cluster) anyPodMayMatch(namespace string, selector *metav1.LabelSelector) bool {
	return slices.ContainsFunc(c.podsToTry(namespace, selector.MatchLabels), func(pods []*Pod) bool {
		return slices.ContainsFunc(pods, func(pod *Pod) bool { return pod.mayMatch(selector) })
	})
}

func (f *firewall) checkPeer(p *netpol, peer networkingv1.NetworkPolicyPeer, at Place) {
	if peer.NamespaceSelector == nil {
		f.checkPodSelector(p, p.Namespace, peer.PodSelector, at.in("podSelector"))
		return
	}
	wanted := peer.NamespaceSelector.MatchLabels
	if named := wanted[corev1.LabelMetadataName]; named != "" && len(f.podsByNamespace[named]) > 0 {
		f.checkPodSelector(p, named, peer.PodSelector, at.in("podSelector"))
	}
	for _, key := range slices.Sorted(maps.Keys(wanted)) {
		if slip := f.namespaceSlip(p, key, wanted[key]); slip != nil {
			slip.At = at.in("namespaceSelector.matchLabels").key(key)
			p.Network.NamespaceSlips = append(p.Network.NamespaceSlips, slip)
		}
	}
}

func (f *firewall) namespaceSlip(p *netpol, key, value string) *NamespaceSlip {
	namespaces := uncrowded(f.byKind[namespaceKind])
	labelOf := func(namespace *Object) string {
		if key == corev1.LabelMetadataName {
			return namespace.Name
		}
		return namespace.Labels[key]
	}
	if slices.ContainsFunc(namespaces, func(o *Object) bool { return labelOf(o) == value || o.partial() || len(o.source.Unknown) > 0 }) {
		return nil
	}
	for _, o := range namespaces {
		if (o.Name == value || suggest.IsTypo(labelOf(o), value)) && f.together(p.Object, o) {
			return &NamespaceSlip{Key: key, Value: value, Meant: o.Name, Namespace: &o.Identity}
		}
	}
	if key == "name" && len(f.candidates(objectKey{kind: namespaceKind, name: value})) == 0 {
		return &NamespaceSlip{Key: key, Value: value, Meant: value}
	}
	return nil
}

func (p *netpol) checkPortNames(rule netpolRule) {
	if rule.direction != networkingv1.PolicyTypeIngress || len(p.pods) == 0 {
		return
	}
	for i, port := range rule.ports {
		if port.Port == nil || port.Port.Type == intstr.Int || slices.Contains(meshPortNames, port.Port.StrVal) {
			continue
		}
		if !slices.ContainsFunc(p.pods, func(pod *Pod) bool {
			return pod.portsHidden() || pod.resolvePort(*port.Port, ptr.Deref(port.Protocol, corev1.ProtocolTCP)) != 0
		}) {
			p.Network.UnknownNames = append(p.Network.UnknownNames, &UnknownName{
				rule.at.in("ports").item(i).in("port"), port.Port.StrVal, p.pods[0].Owner, p.namesEveryPort(p.pods[0]),
			})
		}
	}
}

// namesEveryPort reports whether the pod declares ports, and each is in one of the policy's ingress rules.
func (p *netpol) namesEveryPort(pod *Pod) bool {
	named := map[int32]bool{}
	for _, rule := range p.rules {
		for _, port := range rule.ports {
			if port.Port != nil && rule.direction == networkingv1.PolicyTypeIngress {
				named[pod.resolvePort(*port.Port, ptr.Deref(port.Protocol, corev1.ProtocolTCP))] = true
			}
		}
	}
	for _, declared := range pod.ports.declared {
		if !named[declared.Port] {
			return false
		}
	}
	return len(pod.ports.declared) > 0
}
