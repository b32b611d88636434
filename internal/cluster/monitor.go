package cluster

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

var (
	serviceMonitorKind = schema.GroupKind{Group: "monitoring.coreos.com", Kind: "ServiceMonitor"}
	podMonitorKind     = schema.GroupKind{Group: serviceMonitorKind.Group, Kind: "PodMonitor"}
)

// MonitorBreaks holds the breaks at a ServiceMonitor or PodMonitor of the Prometheus operator.
type MonitorBreaks struct {
	// Unlabelled is a Service whose pods have the labels, where no Service has them itself.
	Unlabelled *Identity `json:"unlabelled"`
	// UnscrapedPorts holds the port names that nothing it selects has.
	UnscrapedPorts []*UnscrapedPort `json:"unscrapedPorts"`
}

// UnscrapedPort is the port of a monitor's endpoint.
type UnscrapedPort struct {
	At     Place     `json:"at"`
	Name   string    `json:"name"`
	Target *Identity `json:"target"`
	// Names holds the names of the ports of all that it selects.
	Names []string `json:"names"`
	// Alone is set when none of its other endpoints has a port either.
	Alone bool `json:"alone"`
}

// monitorSpec is the part that both kinds share, but for the name of the list.
type monitorSpec struct {
	Selector          metav1.LabelSelector `json:"selector"`
	NamespaceSelector struct {
		Any        bool     `json:"any"`
		MatchNames []string `json:"matchNames"`
	} `json:"namespaceSelector"`
	Endpoints           []monitorEndpoint `json:"endpoints"`
	PodMetricsEndpoints []monitorEndpoint `json:"podMetricsEndpoints"`
}

type monitorEndpoint struct {
	Port string `json:"port"`
}

func (c *Cluster) joinMonitors(services []*service) {
	monitors := slices.Concat(c.byKind[serviceMonitorKind], c.byKind[podMonitorKind])
	if len(monitors) == 0 {
		return
	}
	byLabel := map[labelKey][]*service{}
	for _, s := range services {
		for key, value := range s.Labels {
			appendTo(byLabel, labelKey{key: key, value: value}, s)
		}
	}
	for _, o := range monitors {
		var monitor struct {
			Spec monitorSpec `json:"spec"`
		}
		spec := &monitor.Spec
		// Only a selector of plain labels in one namespace is followed.
		if !o.judged() || json.Unmarshal(o.source.Document.JSON, &monitor) != nil || len(spec.Selector.MatchLabels) == 0 ||
			len(spec.Selector.MatchExpressions) > 0 || spec.NamespaceSelector.Any || len(spec.NamespaceSelector.MatchNames) > 1 {
			continue
		}
		namespace := cmp.Or(cmp.Or(spec.NamespaceSelector.MatchNames...), o.Namespace)
		pods := uncrowded(c.selectPods(o, namespace, &spec.Selector))
		if o.groupKind() == podMonitorKind {
			c.checkPodMonitor(o, spec, pods)
			continue
		}
		var lists [][]*service
		for _, key := range slices.Sorted(maps.Keys(spec.Selector.MatchLabels)) {
			lists = append(lists, byLabel[labelKey{key: key, value: spec.Selector.MatchLabels[key]}])
		}
		if fewest := slices.MinFunc(lists, func(a, b []*service) int { return len(a) - len(b) }); len(fewest) <= crowd {
			c.checkServiceMonitor(o, spec, pods, slices.DeleteFunc(slices.Clone(fewest), func(s *service) bool {
				return !hasLabels(s.Labels, spec.Selector.MatchLabels) || !mayShareNamespace(s.Namespace, namespace)
			}))
		}
	}
}

func (c *Cluster) checkPodMonitor(o *Object, spec *monitorSpec, pods []*Pod) {
	if len(pods) == 0 || slices.ContainsFunc(pods, (*Pod).portsHidden) || !c.oneSystem(o, pods[0].object) {
		return
	}
	var names []string
	for _, pod := range pods {
		for _, declared := range pod.ports.declared {
			names = append(names, declared.Name)
		}
	}
	o.Network.UnscrapedPorts = unscraped(spec.PodMetricsEndpoints, o.At.in("spec.podMetricsEndpoints"), pods[0].Owner, names)
}

func (c *Cluster) checkServiceMonitor(o *Object, spec *monitorSpec, pods []*Pod, selected []*service) {
	vague := func(s *service) bool {
		return s.partial() || s.origin != nil || len(s.source.Unknown) > 0 || !c.oneSystem(o, s.Object)
	}
	if len(selected) == 0 && len(pods) > 0 {
		if fronts := pods[0].ports.services; len(fronts) > 0 && !slices.ContainsFunc(fronts, vague) {
			o.Network.Unlabelled = &fronts[0].Identity
		}
	}
	if len(selected) == 0 || slices.ContainsFunc(selected, vague) {
		return
	}
	var names []string
	for _, s := range selected {
		for _, port := range s.spec.Ports {
			names = append(names, port.Name)
		}
	}
	o.Network.UnscrapedPorts = unscraped(spec.Endpoints, o.At.in("spec.endpoints"), &selected[0].Identity, names)
}

func unscraped(endpoints []monitorEndpoint, at Place, target *Identity, names []string) []*UnscrapedPort {
	finds := func(e monitorEndpoint) bool {
		return e.Port == "" || hasPlaceholder(e.Port) || slices.Contains(names, e.Port) || slices.Contains(meshPortNames, e.Port)
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	var ports []*UnscrapedPort
	for i, endpoint := range endpoints {
		if !finds(endpoint) {
			ports = append(ports, &UnscrapedPort{at.item(i).in("port"), endpoint.Port, target, names, !slices.ContainsFunc(endpoints, finds)})
		}
	}
	return ports
}
