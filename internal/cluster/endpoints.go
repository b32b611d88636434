package cluster

import (
	"net/netip"
	"reflect"
	"slices"
	"strings"

	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podlint/podlint/internal/jsonview"
)

var (
	endpointsKind     = schema.GroupKind{Kind: "Endpoints"}
	endpointSliceKind = schema.GroupKind{Group: discoveryv1.GroupName, Kind: "EndpointSlice"}
)

// EndpointBreaks holds the breaks at a Service whose targets do not come from a selector.
type EndpointBreaks struct {
	// Unbacked is set when no Endpoints or EndpointSlice here belongs to a Service with no selector.
	Unbacked *Unbacked `json:"unbacked"`
	// UnpairedPorts holds the ports for which its own endpoints have none of the same name.
	UnpairedPorts []*UnpairedPort `json:"unpairedPorts"`
	// Overwritten is an Endpoints object that the controller replaces, since the Service has a selector.
	Overwritten *Identity `json:"overwritten"`
	// Alias is set when the externalName is not a full host name.
	Alias *Alias `json:"alias"`
}

// Unbacked says what seems to have been meant to back a Service.
type Unbacked struct {
	// Orphan is an Endpoints or EndpointSlice in its file that belongs to no Service.
	Orphan *Identity `json:"orphan"`
	// Workload is one beside it that it is named for, and that no Service selects.
	Workload *Identity         `json:"workload"`
	Labels   map[string]string `json:"labels"`
}

// UnpairedPort is a port of a Service, and the names that its endpoints have in place of its own.
type UnpairedPort struct {
	At        Place     `json:"at"`
	Name      string    `json:"name"`
	Endpoints *Identity `json:"endpoints"`
	Names     []string  `json:"names"`
}

// Alias is an externalName that DNS cannot follow.
type Alias struct {
	IsIP bool `json:"isIP"`
	// Service is the one whose name it abbreviates, if that is here, and Full the name to write.
	Service *Identity `json:"service"`
	Full    string    `json:"full"`
	// Routed is set when a route names the Service: its controller reads the field itself.
	Routed bool `json:"routed"`
}

func (c *Cluster) joinEndpoints(services []*service) {
	backing, orphans := map[*Object][]*Object{}, map[string]*Object{}
	for _, o := range slices.Concat(c.byKind[endpointsKind], c.byKind[endpointSliceKind]) {
		name := o.Name
		if o.groupKind() == endpointSliceKind {
			name = o.Labels[discoveryv1.LabelServiceName]
		}
		if owner, _ := c.find(o, serviceKind, o.Namespace, name); owner != nil {
			appendTo(backing, owner, o)
		} else {
			orphans[o.file()] = o
		}
	}
	for _, s := range services {
		breaks, own := &s.Network.EndpointBreaks, backing[s.Object]
		switch {
		case !s.judged() || s.unknownAt("spec.selector"):
		case s.external():
			breaks.Alias = c.aliasOf(s)
		case s.selects():
			// An object that was read back from a cluster names its pods.
			if len(own) > 0 && own[0].groupKind() == endpointsKind &&
				own[0].text("subsets.addresses.ip") != "" && own[0].text("subsets.addresses.targetRef.name") == "" {
				breaks.Overwritten = &own[0].Identity
			}
		case len(own) == 0:
			breaks.Unbacked = c.unbacked(s, orphans[s.file()])
		case !s.headless():
			breaks.UnpairedPorts = s.unpairedPorts(own)
		}
	}
}

func (c *Cluster) unbacked(s *service, orphan *Object) *Unbacked {
	if orphan != nil {
		return &Unbacked{Orphan: &orphan.Identity}
	}
	for _, pod := range uncrowded(c.nearIndex().byStem[stem(s.Name)]) {
		// A pod with a ServiceAccount of its own may write the endpoints itself, as Patroni does.
		if sameFolder(s.Object, pod.object) && s.Namespace == pod.Owner.Namespace &&
			len(pod.ports.services) == 0 && pod.Spec.ServiceAccountName == "" {
			return &Unbacked{Workload: pod.Owner, Labels: pod.Labels}
		}
	}
	return &Unbacked{}
}

func (s *service) unpairedPorts(backing []*Object) []*UnpairedPort {
	var names []string
	for _, o := range backing {
		if o.partial() || len(o.source.Unknown) > 0 {
			return nil
		}
		names = append(names, endpointPortNames(o)...)
	}
	var unpaired []*UnpairedPort
	for i, port := range s.spec.Ports {
		if len(names) > 0 && !slices.Contains(names, port.Name) {
			unpaired = append(unpaired, &UnpairedPort{s.portAt(i), port.Name, &backing[0].Identity, names})
		}
	}
	return unpaired
}

// endpointPortNames has "" for a port with no name.
func endpointPortNames(o *Object) []string {
	var names []string
	for _, ports := range []jsonview.Pattern{{"subsets", "ports"}, {"ports"}} {
		ports.Any(o.view(), func(port reflect.Value) bool {
			names = append(names, childText(port, "name"))
			return false
		})
	}
	return names
}

// aliasOf knows that the target of a CNAME record is never completed from the pod's search list.
func (c *Cluster) aliasOf(s *service) *Alias {
	target := s.spec.ExternalName
	alias := &Alias{Routed: len(s.referrers) > 0}
	if _, err := netip.ParseAddr(target); err == nil {
		alias.IsIP = true
		return alias
	}
	name, namespace, dotted := strings.Cut(strings.TrimSuffix(target, ".svc"), ".")
	meant, _ := c.findService(s.Object, namespace, name)
	switch {
	case hasPlaceholder(target) || strings.Contains(namespace, "."):
		return nil
	case meant != nil && meant != s && meant.Namespace != "":
		alias.Service, alias.Full = &meant.Identity, name+"."+meant.Namespace+".svc."+clusterDomain
	case dotted && strings.HasSuffix(target, ".svc"):
		alias.Full = target + "." + clusterDomain
	default:
		return nil
	}
	return alias
}
