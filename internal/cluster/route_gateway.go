package cluster

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podlint/podlint/internal/jsonview"
)

var (
	gatewayKind        = schema.GroupKind{Group: gatewayGroup[1:], Kind: "Gateway"}
	referenceGrantKind = schema.GroupKind{Group: gatewayKind.Group, Kind: "ReferenceGrant"}
)

// Refusal is a Gateway none of whose listeners accepts a route.
type Refusal struct {
	// At is the route's item of parentRefs.
	At      Place     `json:"at"`
	Gateway *Identity `json:"gateway"`
	// Reason is the test that the nearest listener fails: sectionName, port, kind, namespace or hostname.
	Reason string `json:"reason"`
	// Listener is that listener, and Names holds the names of all.
	Listener   listener `json:"listener"`
	ListenerAt Place    `json:"listenerAt"`
	Names      []string `json:"names"`
}

// listener is an item of a Gateway's listeners.
type listener struct {
	Name          string `json:"name"`
	Hostname      string `json:"hostname"`
	Port          int64  `json:"port"`
	Protocol      string `json:"protocol"`
	AllowedRoutes struct {
		Kinds []struct {
			Kind string `json:"kind"`
		} `json:"kinds"`
		Namespaces struct {
			From     string                `json:"from"`
			Selector *metav1.LabelSelector `json:"selector"`
		} `json:"namespaces"`
	} `json:"allowedRoutes"`
}

// routeKinds holds the kinds that a listener of each standard protocol can carry.
var routeKinds = map[string][]string{
	"HTTP": {"HTTPRoute", "GRPCRoute"}, "HTTPS": {"HTTPRoute", "GRPCRoute"},
	"TLS": {"TLSRoute", "TCPRoute"}, "TCP": {"TCPRoute"}, "UDP": {"UDPRoute"},
}

func (c *Cluster) attach(route *Object) {
	for _, r := range route.References {
		switch {
		case r.Use == "parent" && r.Certain && r.Miss == nil && r.target.groupKind() == gatewayKind:
			if refusal := c.refusal(r); refusal != nil {
				route.Network.Refusals = append(route.Network.Refusals, refusal)
			}
		case r.Use != "parent" && !mayShareNamespace(r.Namespace, route.Namespace) && !c.granted(r):
			route.Network.Ungranted = append(route.Network.Ungranted, r)
		}
	}
}

func (c *Cluster) refusal(parent *Reference) *Refusal {
	var gateway struct {
		Spec struct {
			Listeners []listener `json:"listeners"`
		} `json:"spec"`
	}
	if json.Unmarshal(parent.target.source.Document.JSON, &gateway) != nil {
		return nil
	}
	var nearest *Refusal
	var names []string
	mostPassed := -1
	for i, l := range gateway.Spec.Listeners {
		names = append(names, l.Name)
		passed, reason := c.admit(l, parent)
		if reason == "" {
			return nil
		}
		if passed > mostPassed {
			mostPassed = passed
			nearest = &Refusal{
				At: parent.HolderAt, Gateway: parent.Target, Reason: reason, Listener: l, ListenerAt: parent.target.At.in("spec.listeners").item(i),
			}
		}
	}
	if nearest != nil {
		nearest.Names = names
	}
	return nearest
}

// admit returns the first test that a route fails at a listener, if any, and how many it has passed by then.
func (c *Cluster) admit(l listener, parent *Reference) (passed int, reason string) {
	route, section, port := parent.from, childText(parent.holder, "sectionName"), jsonview.Child(parent.holder, "port")
	hostnames := route.texts("spec.hostnames")
	for i, test := range []struct {
		reason string
		holds  bool
	}{
		{"sectionName", section == "" || section == l.Name || hasPlaceholder(section+l.Name)},
		{"port", !port.CanInt() || port.Int() == l.Port},
		{"kind", l.carries(route.Kind)},
		{"namespace", c.admitsNamespace(l, parent)},
		{"hostname", l.Hostname == "" || len(hostnames) == 0 || slices.ContainsFunc(hostnames, l.overlaps)},
	} {
		if !test.holds {
			return i, test.reason
		}
	}
	return 0, ""
}

func (l listener) carries(kind string) bool {
	for _, allowed := range l.AllowedRoutes.Kinds {
		if allowed.Kind == kind {
			return true
		}
	}
	kinds, standard := routeKinds[l.Protocol]
	return len(l.AllowedRoutes.Kinds) == 0 && (!standard || slices.Contains(kinds, kind))
}

func (l listener) overlaps(hostname string) bool {
	return hasPlaceholder(l.Hostname+hostname) || coversHost(l.Hostname, hostname) || coversHost(hostname, l.Hostname)
}

// coversHost lets a wildcard stand for any number of labels.
func coversHost(pattern, host string) bool {
	suffix, wild := strings.CutPrefix(pattern, "*")
	return pattern == host || wild && strings.HasSuffix(host, suffix)
}

func (c *Cluster) admitsNamespace(l listener, parent *Reference) bool {
	switch namespaces := l.AllowedRoutes.Namespaces; cmp.Or(namespaces.From, "Same") {
	case "Same":
		return mayShareNamespace(parent.from.Namespace, parent.target.Namespace)
	case "Selector":
		return c.namespaceMayMatch(parent.from, parent.from.Namespace, namespaces.Selector)
	}
	return true
}

// granted reports whether a ReferenceGrant may allow a reference into its namespace.
func (c *Cluster) granted(r *Reference) bool {
	is := func(item reflect.Value, field, value string) bool {
		text := childText(item, field)
		return text == value || hasPlaceholder(text)
	}
	allows := func(grant *Object) bool {
		return jsonview.Pattern{"spec", "from"}.Any(grant.view(), func(from reflect.Value) bool {
			return is(from, "kind", r.from.Kind) && is(from, "namespace", r.from.Namespace)
		}) && jsonview.Pattern{"spec", "to"}.Any(grant.view(), func(to reflect.Value) bool {
			return is(to, "kind", r.Kind) && (is(to, "name", "") || is(to, "name", r.Name))
		})
	}
	return slices.ContainsFunc(c.inNamespace(referenceGrantKind, r.Namespace), allows) ||
		slices.ContainsFunc(c.inNamespace(referenceGrantKind, ""), allows)
}
