package cluster

import (
	"path"
	"strings"

	"github.com/podlint/podlint/internal/loader"
	"github.com/podlint/podlint/internal/parallel"
)

// ObjectNetwork holds the breaks in the traffic path at an object. A healthy object has none.
type ObjectNetwork struct {
	ServiceBreaks
	EndpointBreaks
	RouteBreaks
	IngressBreaks
	PolicyBreaks
	MonitorBreaks
	// Governor is set on a StatefulSet whose serviceName is not a headless Service of its pods.
	Governor *Governor `json:"governor"`
	// UnreadyPeer is set on a StatefulSet whose pods list each other by names that they get only once an HTTP probe passes.
	UnreadyPeer *DialledService `json:"unreadyPeer"`
	// NodePortClashes holds the node ports of a Service that an earlier one has too.
	NodePortClashes []*PortClash `json:"nodePortClashes"`
}

// PodNetwork holds the breaks in the traffic path at a pod.
type PodNetwork struct {
	AddressBreaks
	// Clashes holds the ports that two of its containers want, or that it and another pod want on a node.
	Clashes []*PortClash `json:"clashes"`
	// SharedHostPort is set when pods of this template compete for a host port.
	SharedHostPort *SharedHostPort `json:"sharedHostPort"`
}

// ContainerNetwork holds the breaks in the traffic path at a container.
type ContainerNetwork struct {
	UnheardPorts []*UnheardPort `json:"unheardPorts"`
	LostProbes   []*LostProbe   `json:"lostProbes"`
	Loopbacks    []*Loopback    `json:"loopbacks"`
}

// joinNetwork follows traffic from routes and from the addresses that pods dial, through Services, to the ports of containers.
func (c *Cluster) joinNetwork() {
	parallel.Each(c.pods, (*Pod).findPorts)
	services := c.joinServices()
	parallel.Each(c.pods, (*Pod).checkPorts)
	c.joinPortClashes(services)
	c.joinEndpoints(services)
	c.joinAddresses(services)
	c.joinGovernors()
	c.joinRoutes()
	c.joinIngresses()
	c.joinNetworkPolicies(services)
	c.joinMonitors(services)
}

// oneSystem reports whether something shows that two objects are meant for each other: a renderer, a folder or
// a namespace of their own. Folders of examples have the same names and labels by chance.
func (c *Cluster) oneSystem(a, b *Object) bool {
	ownNamespace := a.Namespace == b.Namespace && a.Namespace != "" && a.Namespace != "default"
	return c.together(a, b) && (c.Bundle.Renderer != loader.Plain || ownNamespace || sameFolder(a, b) || filedByKind(a, b))
}

// filedByKind reports whether the objects lie in sibling folders such as services/ and deployments/.
func filedByKind(a, b *Object) bool {
	named := func(o *Object) bool {
		// The stem of NetworkPolicy is also that of its plural.
		kind := strings.ToLower(strings.TrimSuffix(o.Kind, "y"))
		return strings.HasPrefix(strings.ToLower(path.Base(path.Dir(o.file()))), kind)
	}
	return len(a.location) == len(b.location) && closeness(a, b) == len(a.location)-2 && (named(a) || named(b))
}
