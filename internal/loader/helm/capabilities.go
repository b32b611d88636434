package helm

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"helm.sh/helm/v4/pkg/chart/common"
	"k8s.io/client-go/kubernetes/scheme"
)

// betasOffSince is the first minor version whose new beta APIs are off by default.
const betasOffSince = 24

// capabilities describes a cluster of the given version, or of the linked libraries' version.
// `helm template` claims every API that ever was, so charts that ask pick removed ones.
func capabilities(version string) (*common.Capabilities, error) {
	result := common.DefaultCapabilities.Copy()
	if version != "" {
		if strings.Count(version, ".") == 1 {
			version += ".0"
		}
		parsed, err := common.ParseKubeVersion(version)
		if err != nil {
			return nil, err
		}
		result.KubeVersion = *parsed
	}
	minor, err := strconv.Atoi(result.KubeVersion.Minor)
	if err != nil {
		return nil, err
	}
	served := []string{"apiregistration.k8s.io/v1", "apiregistration.k8s.io/v1/APIService"}
	for kind, goType := range scheme.Scheme.AllKnownTypes() {
		if isServed(kind.Version, goType, minor) {
			served = append(served, kind.GroupVersion().String(), kind.GroupVersion().String()+"/"+kind.Kind)
		}
	}
	slices.Sort(served)
	result.APIVersions = slices.Compact(served)
	return result, nil
}

func isServed(version string, goType reflect.Type, minor int) bool {
	if _, isObject := goType.FieldByName("ObjectMeta"); !isObject || !strings.HasPrefix(version, "v") || strings.Contains(version, "alpha") {
		return false
	}
	object := reflect.New(goType).Interface()
	introduced, removed := 0, 0
	if lifecycle, ok := object.(interface{ APILifecycleIntroduced() (int, int) }); ok {
		_, introduced = lifecycle.APILifecycleIntroduced()
	}
	if lifecycle, ok := object.(interface{ APILifecycleRemoved() (int, int) }); ok {
		_, removed = lifecycle.APILifecycleRemoved()
	}
	return introduced <= minor && (!strings.Contains(version, "beta") || minor < removed && introduced < betasOffSince)
}
