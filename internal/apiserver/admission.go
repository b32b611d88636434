package apiserver

import (
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/kubernetes/pkg/apis/core"
	podsecurity "k8s.io/pod-security-admission/api"
)

// The functions here stand for the admission plugins that are on by default, where they need no other object.

func admitPod(pod *core.Pod) field.ErrorList {
	spec, path := &pod.Spec, field.NewPath("spec")
	if pod.UID != "" { // It was read from a cluster, which has added to it.
		spec.EphemeralContainers = nil
		return nil
	}
	if spec.ServiceAccountName == "" && pod.Annotations[core.MirrorPodAnnotationKey] == "" {
		spec.ServiceAccountName, spec.DeprecatedServiceAccount = "default", "default" //nolint:staticcheck // Validation wants the alias to agree.
	}
	var errors field.ErrorList
	if len(spec.Overhead) > 0 && spec.RuntimeClassName == nil {
		errors = append(errors, field.Forbidden(path.Child("overhead"), "it is copied from a RuntimeClass, and the pod names none"))
	}
	if spec.Priority != nil && *spec.Priority != 0 && spec.PriorityClassName == "" {
		errors = append(errors, field.Forbidden(path.Child("priority"), "it is copied from a PriorityClass, and the pod names none"))
	}
	return errors
}

func admitNamespace(namespace *core.Namespace) field.ErrorList {
	_, errors := podsecurity.PolicyToEvaluate(namespace.Labels, podsecurity.Policy{})
	return errors
}
