package apiserver

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podlint/podlint/internal/fieldpath"
)

// movedFields pairs the paths of Kubernetes' internal types with those that users write.
var movedFields = [][2]string{
	{"template.labels", "template.metadata.labels"},
	{"template.annotations", "template.metadata.annotations"},
	{"securityContext.hostNetwork", "hostNetwork"},
	{"securityContext.hostPID", "hostPID"},
	{"securityContext.hostIPC", "hostIPC"},
	{"securityContext.hostUsers", "hostUsers"},
	{"securityContext.shareProcessNamespace", "shareProcessNamespace"},
	{"resources[storage]", "resources.requests.storage"},
	{".GRPC", ".grpc"},
}

// movedInKind holds the same for the paths that start an error of one kind.
var movedInKind = []struct{ kind, internal, external string }{
	{"CustomResourceDefinition", "spec.validation", "spec.versions[0].schema"},
	{"CustomResourceDefinition", "spec.subresources", "spec.versions[0].subresources"},
	{"CustomResourceDefinition", "spec.additionalPrinterColumns", "spec.versions[0].additionalPrinterColumns"},
	{"CustomResourceDefinition", "spec.selectableFields", "spec.versions[0].selectableFields"},
	{"CustomResourceDefinition", "spec.version", "spec.versions[0].name"},
	{"CustomResourceDefinition", "status.storedVersions", "spec.versions"},
	{"CustomResourceDefinition", "spec.conversion.webhookClientConfig", "spec.conversion.webhook.clientConfig"},
	{"CustomResourceDefinition", "spec.conversion.conversionReviewVersions", "spec.conversion.webhook.conversionReviewVersions"},
	{"Node", "metadata.taints", "spec.taints"},
	{"Ingress", "annotations", "metadata.annotations"},
	{"EndpointSlice", "spec.addressType", "addressType"},
}

// externalPath respells the path of an error as a manifest would.
func (r *review) externalPath(err *field.Error) fieldpath.Path {
	internal := err.Field
	if internal == "<nil>" || internal == "[]" {
		return ""
	}
	if r.kind == nil {
		return fieldpath.Path(internal)
	}
	for _, moved := range movedFields {
		internal = strings.Replace(internal, moved[0], moved[1], 1)
	}
	path := fieldpath.Path(internal)
	for _, moved := range movedInKind {
		if below, within := path.Below(fieldpath.Path(moved.internal)); within && moved.kind == r.kind.name {
			path = fieldpath.Path(moved.external).Join(below)
		}
	}
	switch {
	case r.kind.name == "Secret" && path.Within("data"):
		plain := "stringData" + path[len("data"):]
		if _, written := lookup(r.written(), plain); written || slices.ContainsFunc(r.lost, plain.Within) {
			return plain
		}
	case r.kind.name == "StatefulSet":
		return r.statefulVolume(path)
	case err.Type == field.ErrorTypeRequired && strings.HasSuffix(string(path.Parent()), "clientConfig.service"):
		// The server takes the name for the namespace, and the reverse.
		if lastKey(path) == "name" {
			return path.Parent().Key("namespace")
		}
		return path.Parent().Key("name")
	case r.kind.name == "HorizontalPodAutoscaler" && r.kind.version == "v1" && path.Within("spec.metrics"):
		return "spec.targetCPUUtilizationPercentage"
	}
	return path
}

// statefulVolume undoes the server's renumbering of a StatefulSet's volumes:
// it puts one for each claim template first, and drops those of the same names.
func (r *review) statefulVolume(path fieldpath.Path) fieldpath.Path {
	const volumes fieldpath.Path = "spec.template.spec.volumes"
	below, within := path.Below(volumes)
	steps := below.Steps()
	if !within || len(steps) == 0 {
		return path
	}
	claims := slices.Compact(slices.Sorted(slices.Values(r.namesIn("spec.volumeClaimTemplates", "metadata.name"))))
	ahead := steps[0].Index - len(claims)
	if ahead < 0 {
		return "spec.volumeClaimTemplates.metadata.name"
	}
	for i, name := range r.namesIn(volumes, "name") {
		if slices.Contains(claims, name) {
			continue
		}
		if ahead--; ahead < 0 {
			return volumes.Index(i).Join(fieldpath.FromSteps(steps[1:]))
		}
	}
	return path
}
