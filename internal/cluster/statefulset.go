package cluster

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
)

// Governor is what a StatefulSet's serviceName finds, where that gives its pods no names of their own.
type Governor struct {
	// Service is nil if none here has the name.
	Service *Identity `json:"service"`
	// Foreign is set when it selects other pods only. Otherwise it is not headless.
	Foreign bool `json:"foreign"`
	// Other is a Service that does select the pods: a headless one, if there is any.
	Other    *Identity `json:"other"`
	Headless bool      `json:"headless"`
	// Dial is an address that names one of the pods.
	Dial *Address `json:"dial"`
}

func serviceNameOf(o *Object) string {
	if set, ok := o.Typed.(*appsv1.StatefulSet); ok {
		return set.Spec.ServiceName
	}
	return ""
}

// governor returns the Service under which the pods of a StatefulSet are named, or nil.
func (p *Pod) governor(c *Cluster) *service {
	s, _ := c.findService(p.object, p.Owner.Namespace, serviceNameOf(p.object))
	return s
}

func (c *Cluster) joinGovernors() {
	for _, o := range c.byKind[statefulSetKind] {
		if o.pod != nil && o.judged() && !o.unknownAt("spec.serviceName") {
			o.Network.Governor = c.governorOf(o.pod)
		}
	}
}

func (c *Cluster) governorOf(pod *Pod) *Governor {
	name := serviceNameOf(pod.object)
	s, certain := c.findService(pod.object, pod.Owner.Namespace, name)
	governor := &Governor{Dial: pod.memberDial}
	switch {
	case s == nil:
		if name == "" && governor.Dial == nil || c.provided(objectKey{serviceKind, pod.Owner.Namespace, name}) {
			return nil
		}
	// A Service that selects nothing has that finding.
	case !certain || !c.oneSystem(pod.object, s.Object) || len(s.pods) == 0 || len(s.pods) > crowd || s.headless() && slices.Contains(s.pods, pod):
		return nil
	default:
		governor.Service, governor.Foreign = &s.Identity, !slices.Contains(s.pods, pod)
	}
	for _, other := range pod.ports.services {
		if other != s && !governor.Headless && c.oneSystem(pod.object, other.Object) {
			governor.Other, governor.Headless = &other.Identity, other.headless()
		}
	}
	return governor
}
