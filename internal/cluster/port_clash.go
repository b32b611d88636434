package cluster

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// PortClash is a port that an earlier container, pod or Service wants too.
type PortClash struct {
	// Kind is listened, declared or twin within a pod, and hostPort or nodePort between objects.
	Kind string `json:"kind"`
	Port int32  `json:"port"`
	// Title and At are the later claimant, and Other and OtherAt the earlier.
	Title   string `json:"title"`
	At      Place  `json:"at"`
	Other   string `json:"other"`
	OtherAt Place  `json:"otherAt"`
	// Beside is set when both are in one folder, and SameFile when in one file.
	Beside   bool `json:"beside"`
	SameFile bool `json:"sameFile"`
}

// SharedHostPort is a host port that the pods of one workload all want.
type SharedHostPort struct {
	Port int32 `json:"port"`
	At   Place `json:"at"`
	// Pinned is set when they are held to one node.
	Pinned bool `json:"pinned"`
	// Placed is set when the manifest says anything of nodes, or uses the node's network.
	Placed bool `json:"placed"`
	// Served is set when a Service selects them, so that they can be reached without it.
	Served bool `json:"served"`
}

func (c *Cluster) joinPortClashes(services []*service) {
	nodePorts := map[int32][]Place{}
	for _, s := range services {
		for i, port := range s.spec.Ports {
			if port.NodePort != 0 {
				c.claimNodePort(nodePorts, port.NodePort, s.portAt(i).in("nodePort"))
			}
		}
	}
	hostPorts := map[int32][]DeclaredPort{}
	for _, pod := range c.pods {
		if len(pod.ports.running) > 1 {
			pod.findClashes()
		}
		for _, declared := range pod.ports.declared {
			if port := declared.hostPort(); port != 0 && pod.Replicas > 0 && !pod.Batch {
				c.claimHostPort(hostPorts, declared)
				pod.Network.SharedHostPort = cmp.Or(pod.Network.SharedHostPort, pod.sharedHostPort(declared))
			}
		}
	}
}

// rivals reports whether two objects would be in the cluster at once.
func (c *Cluster) rivals(a, b *Object) bool {
	twins := a.Kind == b.Kind && a.Name == b.Name && mayShareNamespace(a.Namespace, b.Namespace)
	return !twins && a.peer == b.peer && c.together(a, b)
}

func newClash(kind string, port int32, at, otherAt Place) *PortClash {
	o, other := at.object, otherAt.object
	return &PortClash{kind, port, o.Title, at, other.Title, otherAt, sameFolder(o, other), sameFile(o, other)}
}

// claimNodePort ignores the protocol, as the allocator does between Services.
func (c *Cluster) claimNodePort(claims map[int32][]Place, port int32, at Place) {
	earlier := uncrowded(claims[port])
	if i := slices.IndexFunc(earlier, func(other Place) bool { return c.rivals(at.object, other.object) }); i >= 0 {
		network := &at.object.Network
		network.NodePortClashes = append(network.NodePortClashes, newClash("nodePort", port, at, earlier[i]))
	}
	appendTo(claims, port, at)
}

func (d DeclaredPort) hostPort() int32 {
	if d.container.Pod.Spec.HostNetwork {
		return d.Port
	}
	return d.spec.HostPort
}

func (d DeclaredPort) hostPortAt() Place {
	if d.container.Pod.Spec.HostNetwork {
		return d.At.in("containerPort")
	}
	return d.At.in("hostPort")
}

func (c *Cluster) claimHostPort(claims map[int32][]DeclaredPort, declared DeclaredPort) {
	pod, port := declared.container.pod, declared.hostPort()
	for _, other := range uncrowded(claims[port]) {
		x, y := declared.spec.HostIP, other.spec.HostIP
		sameAddress := x == y || x == "" || y == "" || isWildcard(x) || isWildcard(y)
		if rival := other.container.pod; sameAddress && other.Protocol == declared.Protocol &&
			c.rivals(pod.object, rival.object) && mustShareNode(pod, rival) {
			if !slices.ContainsFunc(pod.Network.Clashes, func(clash *PortClash) bool { return clash.Port == port }) {
				pod.Network.Clashes = append(pod.Network.Clashes, newClash("hostPort", port, declared.hostPortAt(), other.hostPortAt()))
			}
			break
		}
	}
	appendTo(claims, port, declared)
}

// mustShareNode reports whether one is a DaemonSet on every node that the other may use, or both are held to one node.
func mustShareNode(a, b *Pod) bool {
	return a.coversNodesOf(b) || b.coversNodesOf(a) || a.namedNode() != "" && a.namedNode() == b.namedNode()
}

func (p *Pod) coversNodesOf(other *Pod) bool {
	if p.Owner.Kind != "DaemonSet" || p.Spec.NodeName != "" {
		return false
	}
	selector := maps.Clone(p.Spec.NodeSelector)
	if _, named := other.Spec.NodeSelector[corev1.LabelOSStable]; !named && selector[corev1.LabelOSStable] == string(corev1.Linux) {
		delete(selector, corev1.LabelOSStable)
	}
	// Nodes that are set aside for the other may be tainted against this one.
	setAside := len(other.Spec.Tolerations) > 0 && len(p.Spec.Tolerations) == 0 &&
		(len(other.Spec.NodeSelector) > len(selector) || other.nodeTerms() != nil)
	return !setAside && hasLabels(other.Spec.NodeSelector, selector) &&
		(p.nodeTerms() == nil || reflect.DeepEqual(p.nodeTerms(), other.nodeTerms()))
}

func (p *Pod) nodeTerms() *corev1.NodeSelector {
	if p.Spec.Affinity == nil || p.Spec.Affinity.NodeAffinity == nil {
		return nil
	}
	return p.Spec.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution
}

func (p *Pod) namedNode() string {
	return cmp.Or(p.Spec.NodeName, p.Spec.NodeSelector[corev1.LabelHostname])
}

func (p *Pod) sharedHostPort(declared DeclaredPort) *SharedHostPort {
	pinned := p.namedNode() != ""
	if p.Replicas < 2 && (!pinned || !p.surgesAt(int64(p.Replicas))) && !p.surgesOnEachNode() {
		return nil
	}
	spec := p.Spec
	return &SharedHostPort{
		Port: declared.hostPort(), At: declared.hostPortAt(), Pinned: pinned, Served: len(p.ports.services) > 0,
		Placed: spec.HostNetwork || spec.Affinity != nil || len(spec.NodeSelector)+len(spec.TopologySpreadConstraints)+len(spec.Tolerations) > 0,
	}
}

// surgesOnEachNode reports whether a DaemonSet starts a node's new pod beside its old one.
func (p *Pod) surgesOnEachNode() bool {
	set, ok := p.object.Typed.(*appsv1.DaemonSet)
	if !ok || set.Spec.UpdateStrategy.RollingUpdate == nil {
		return false
	}
	surge, err := intstr.GetScaledValueFromIntOrPercent(set.Spec.UpdateStrategy.RollingUpdate.MaxSurge, 1, true)
	return err == nil && surge > 0
}

// findClashes finds, for each container, the first earlier one that wants a port of its own.
func (p *Pod) findClashes() {
	running := uncrowded(p.ports.running)
	for i, container := range running {
		for _, earlier := range running[:i] {
			if clash := p.clashOf(container, earlier); clash != nil {
				clash.Title, clash.Other = container.Title, title("container", earlier.Name)
				p.Network.Clashes = append(p.Network.Clashes, clash)
				break
			}
		}
	}
}

func (p *Pod) clashOf(container, earlier *Container) *PortClash {
	sure := func(s Socket) bool { return s.Port != 0 && !s.optional && !s.loopback && s.source != fromSetting }
	for _, x := range p.ports.sockets {
		for _, y := range p.ports.sockets {
			if x.container == container && y.container == earlier && sure(x) && sure(y) && x.Port == y.Port && x.protocol == y.protocol {
				return newClash("listened", x.Port, x.At, y.At)
			}
		}
	}
	for _, x := range p.ports.declared {
		for _, y := range p.ports.declared {
			if x.container == container && y.container == earlier && x.Port == y.Port && x.Protocol == y.Protocol && x.hostPort() == 0 {
				return newClash("declared", x.Port, x.At.in("containerPort"), y.At.in("containerPort"))
			}
		}
	}
	if len(container.Spec.Ports) > 0 && len(earlier.Spec.Ports) > 0 && launchedAlike(container.Spec, earlier.Spec) {
		return newClash("twin", earlier.Spec.Ports[0].ContainerPort, container.At.in("image"), earlier.At.in("image"))
	}
	return nil
}

// launchedAlike reports whether nothing that the process can see tells two containers apart.
func launchedAlike(a, b *corev1.Container) bool {
	return a.Image == b.Image && a.WorkingDir == b.WorkingDir && slices.Equal(a.Command, b.Command) && slices.Equal(a.Args, b.Args) &&
		reflect.DeepEqual(a.Env, b.Env) && reflect.DeepEqual(a.EnvFrom, b.EnvFrom) && reflect.DeepEqual(a.VolumeMounts, b.VolumeMounts)
}
