package cluster

import (
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/podlint/podlint/internal/apiserver"
	"github.com/podlint/podlint/internal/fieldpath"
)

// CreationBreaks holds what goes wrong between a valid workload and its running pods.
type CreationBreaks struct {
	// PodFaults are the server's reasons to refuse a pod that is made from the template.
	PodFaults []*PodFault `json:"podFaults"`
	// NameExcess is by how many characters a StatefulSet's name is too long for its pods' labels.
	NameExcess int `json:"nameExcess,omitempty"`
	// LateProbe is set when no pod can be ready within a Deployment's progress deadline.
	LateProbe *LateProbe `json:"lateProbe"`
}

// PodFault is one reason for which the server refuses a pod.
type PodFault struct {
	At Place `json:"at"`
	// Message follows the words "the pod".
	Message string `json:"message"`
	Help    string `json:"help"`
}

// LateProbe is a probe whose first run comes after the deadline.
type LateProbe struct {
	At       Place `json:"at"`
	Delay    int32 `json:"delay"`
	Deadline int32 `json:"deadline"`
}

// revisionSuffix is the length of the dash and hash that follow a StatefulSet's name in the controller-revision-hash label.
const revisionSuffix = 11

func (c *Cluster) checkCreation(p *Pod) {
	o := p.object
	switch typed := o.Typed.(type) {
	case *corev1.Pod:
		return
	case *appsv1.StatefulSet:
		// A name that is no DNS label is refused outright.
		if length := len(o.Name); o.origin == nil && length <= validation.DNS1123LabelMaxLength && !hasPlaceholder(o.Name) {
			p.Scheduling.NameExcess = max(length+revisionSuffix-validation.DNS1123LabelMaxLength, 0)
		}
	case *appsv1.Deployment:
		p.Scheduling.LateProbe = p.lateProbe(typed.Spec.ProgressDeadlineSeconds)
	}
	suspects := p.uncheckedFields()
	if len(suspects) == 0 {
		return
	}
	template := Place{o, p.At.field.Parent()}
	for _, fault := range c.Server.PodFaults(p.created()) {
		if slices.ContainsFunc(suspects, fault.Field.Within) && !p.hasOwnRule(fault) && !o.unknownAt(template.in(fault.Field).field) {
			p.Scheduling.PodFaults = append(p.Scheduling.PodFaults, &PodFault{template.in(fault.Field), fault.Message, fault.Help})
		}
	}
}

// uncheckedFields returns the fields of a pod that may be wrong although the workload was accepted. Validation is costly.
func (p *Pod) uncheckedFields() []fieldpath.Path {
	if p.object.origin != nil || p.object.groupKind() == rolloutKind {
		return []fieldpath.Path{"metadata", "spec"}
	}
	if p.Spec.NodeName != "" && len(p.Spec.SchedulingGates) > 0 {
		return []fieldpath.Path{"spec.nodeName"}
	}
	return nil
}

// hasOwnRule holds for a malformed image, and for a name that the operator has taken.
func (p *Pod) hasOwnRule(fault apiserver.Fault) bool {
	return strings.Contains(fault.Message, "trailing whitespace") && strings.HasSuffix(string(fault.Field), ".image") ||
		p.object.origin != nil && strings.HasPrefix(fault.Message, "has a duplicate") && fault.Field.Parent().Parent().Parent() == "spec"
}

// created returns the pod that the controller would make. A claim template's volume has a stand-in.
func (p *Pod) created() *corev1.Pod {
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Labels: p.Labels, Annotations: p.Annotations}, Spec: *p.Spec}
	pod.Spec.Volumes = slices.Clone(pod.Spec.Volumes)
	for _, volume := range p.Volumes {
		if volume.Spec == nil && !slices.ContainsFunc(pod.Spec.Volumes, func(v corev1.Volume) bool { return v.Name == volume.Name }) {
			source := corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: volume.Name}}
			pod.Spec.Volumes = append(pod.Spec.Volumes, corev1.Volume{Name: volume.Name, VolumeSource: source})
		}
	}
	return pod
}

func (p *Pod) lateProbe(deadline *int32) *LateProbe {
	if deadline == nil || p.object.unknownAt("spec.progressDeadlineSeconds") {
		return nil
	}
	for _, container := range p.Containers {
		for _, probe := range container.Probes {
			if delay := probe.Spec.InitialDelaySeconds; probe.Use != "livenessProbe" && delay >= *deadline {
				return &LateProbe{probe.At.in("initialDelaySeconds"), delay, *deadline}
			}
		}
	}
	return nil
}
