package apiserver

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/validation/field"
	serviceapi "k8s.io/kubernetes/pkg/api/service"
	"k8s.io/kubernetes/pkg/apis/core"
)

const outsideNodePorts = "must be in the cluster's range of node ports"

// allocate does what the server's allocators do to a Service before it is validated.
// Address ranges and families differ between clusters, so any are allowed.
func (s *Server) allocate(service *core.Service) field.ErrorList {
	spec, path := &service.Spec, field.NewPath("spec")
	if spec.ClusterIP != "" && len(spec.ClusterIPs) == 0 {
		spec.ClusterIPs = []string{spec.ClusterIP}
	}
	var errors field.ErrorList
	if isSingleStack(spec) && (len(spec.ClusterIPs) == 2 || len(spec.IPFamilies) == 2) {
		errors = append(errors, field.Invalid(path.Child("ipFamilyPolicy"), field.OmitValueType{},
			"must be RequireDualStack or PreferDualStack when there are two families or cluster IPs"))
	}
	if spec.Type != core.ServiceTypeNodePort && spec.Type != core.ServiceTypeLoadBalancer {
		return errors
	}

	// One node port may serve one port under several protocols.
	owners := map[int32]int32{}
	claim := func(path *field.Path, nodePort, port int32) {
		owner, taken := owners[nodePort]
		switch {
		case nodePort == 0:
		case !s.nodePorts.Contains(int(nodePort)):
			errors = append(errors, field.Invalid(path, nodePort, fmt.Sprintf("%s, %s", outsideNodePorts, s.nodePorts)))
		case taken && owner != port:
			errors = append(errors, field.Duplicate(path, nodePort))
		default:
			owners[nodePort] = port
		}
	}
	for i, port := range spec.Ports {
		claim(path.Child("ports").Index(i).Child("nodePort"), port.NodePort, port.Port)
	}
	if serviceapi.NeedsHealthCheck(service) {
		claim(path.Child("healthCheckNodePort"), spec.HealthCheckNodePort, -1)
		if spec.HealthCheckNodePort == 0 {
			spec.HealthCheckNodePort = int32(max(s.nodePorts.Base, 1))
		}
	}
	return errors
}

func isSingleStack(spec *core.ServiceSpec) bool {
	if spec.IPFamilyPolicy != nil {
		return *spec.IPFamilyPolicy == core.IPFamilyPolicySingleStack
	}
	// A headless Service with no selector defaults to both families.
	return spec.Type != core.ServiceTypeExternalName && (spec.ClusterIP != core.ClusterIPNone || len(spec.Selector) > 0)
}
