package cluster

import "github.com/podlint/podlint/internal/parallel"

// ObjectNetwork holds the breaks in the traffic path at an object. A healthy object has none.
type ObjectNetwork struct {
	ServiceBreaks
}

// ContainerNetwork holds the breaks in the traffic path at a container.
type ContainerNetwork struct {
	UnheardPorts []*UnheardPort `json:"unheardPorts"`
	LostProbes   []*LostProbe   `json:"lostProbes"`
	Loopbacks    []*Loopback    `json:"loopbacks"`
}

// joinNetwork follows traffic from routes through Services to the ports of containers.
func (c *Cluster) joinNetwork() {
	parallel.Each(c.pods, (*Pod).findPorts)
	c.joinServices()
	parallel.Each(c.pods, (*Pod).checkPorts)
}
