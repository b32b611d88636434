package cluster

import "github.com/podlint/podlint/internal/parallel"

// ObjectNetwork holds the breaks in the traffic path at an object. A healthy object has none.
type ObjectNetwork struct {
	ServiceBreaks
	EndpointBreaks
	RouteBreaks
	IngressBreaks
	PolicyBreaks
	// Governor is set on a StatefulSet whose serviceName is not a headless Service of its pods.
	Governor *Governor `json:"governor"`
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
}
