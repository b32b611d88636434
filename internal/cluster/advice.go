package cluster

import (
	"reflect"
	"slices"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/pod-security-admission/api"

	"github.com/podlint/podlint/internal/parallel"
)

// PodAdvice holds the facts about a pod that only the opt-in rules read.
type PodAdvice struct {
	// Baseline holds the violations of that level of the Pod Security Standards, and Restricted the further ones of its own.
	Baseline   []SecurityViolation `json:"baseline"`
	Restricted []SecurityViolation `json:"restricted"`
	// HelmTest is set on what only `helm test` runs.
	HelmTest bool `json:"helmTest"`
	// Managed is set when an operator, an owner or a deployment tool's hook decides how it is run and removed.
	Managed bool `json:"managed"`
	// DefaultToken is set when it is given the token of the default ServiceAccount.
	DefaultToken bool `json:"defaultToken"`
	// Served is set when a Service selects it.
	Served bool `json:"served"`
	// Unisolated is set when no NetworkPolicy can limit who connects to it.
	Unisolated bool `json:"unisolated"`
	// Lingers is set on a Job with no time to live.
	Lingers bool `json:"lingers"`
	// Scale is nil unless the user chooses how many lasting replicas it has.
	Scale *Scale `json:"scale"`
}

// ContainerAdvice holds the facts about a container that only the opt-in rules read.
type ContainerAdvice struct {
	Unreserved *Unreserved `json:"unreserved"`
	// ProbesAlike is set when its liveness and readiness probes make the same check.
	ProbesAlike bool `json:"probesAlike"`
}

// namespaceSet holds the namespaces of which something is true; "" is an unknown one.
type namespaceSet map[string]bool

func (s namespaceSet) mayHave(namespace string) bool {
	return s[namespace] || s[""] || namespace == "" && len(s) > 0
}

// podSet holds the pods that some selectors may match, without listing those of a whole namespace.
type podSet struct {
	pods       map[*Pod]bool
	namespaces namespaceSet
}

func (s podSet) mayHave(pod *Pod) bool {
	return s.pods[pod] || s.namespaces.mayHave(pod.Owner.Namespace)
}

// selectedBy returns the pods that the objects of a kind may select. A nil selector selects none.
func (c *Cluster) selectedBy(kind schema.GroupKind, selectorOf func(*Object) *metav1.LabelSelector) podSet {
	set := podSet{map[*Pod]bool{}, namespaceSet{}}
	for _, o := range c.byKind[kind] {
		selector := selectorOf(o)
		if o.partial() || selector != nil && selectsAll(selector) {
			set.namespaces[o.Namespace] = true
			continue
		}
		for _, pod := range c.selectPods(o, o.Namespace, selector) {
			set.pods[pod] = true
		}
	}
	return set
}

// joinAdvice computes what the security and hygiene groups need, if it is wanted.
func (c *Cluster) joinAdvice() {
	if !c.Advice {
		return
	}
	served := c.servedPods()
	isolated := c.selectedBy(networkPolicyKind, isolatedPods)
	budgeted := c.selectedBy(schema.GroupKind{Group: policyv1.GroupName, Kind: "PodDisruptionBudget"}, budgetedPods)
	policiesKnown := !c.world.Incomplete && !c.hasOtherPolicies()
	defaults := c.resourceDefaults()
	parallel.Each(c.pods, func(pod *Pod) {
		o := pod.object
		if !o.judged() {
			return
		}
		advice := &PodAdvice{
			HelmTest:     strings.Contains(o.Annotations[helmHook], "test"),
			Managed:      o.isManaged(),
			DefaultToken: c.hasDefaultToken(pod),
			Served:       served[pod],
			Unisolated:   policiesKnown && o.origin == nil && !isolated.mayHave(pod),
			Scale:        pod.scale(c.world.Incomplete || budgeted.mayHave(pod)),
		}
		if job, ok := o.Typed.(*batchv1.Job); ok {
			advice.Lingers = job.Spec.TTLSecondsAfterFinished == nil
		}
		advice.Baseline, advice.Restricted = pod.violationsByLevel()
		pod.Advice = advice
		for _, container := range pod.Containers {
			container.ContainerAdvice = ContainerAdvice{container.unreserved(defaults), container.probesAlike()}
		}
	})
	c.markUnreadConfig()
}

func (c *Cluster) servedPods() map[*Pod]bool {
	served := map[*Pod]bool{}
	for _, o := range c.byKind[serviceKind] {
		if o.service != nil {
			for _, pod := range o.service.pods {
				served[pod] = true
			}
		}
	}
	return served
}

func isolatedPods(o *Object) *metav1.LabelSelector {
	if policy, ok := o.Typed.(*networkingv1.NetworkPolicy); ok && slices.Contains(policy.Spec.PolicyTypes, networkingv1.PolicyTypeIngress) {
		return &policy.Spec.PodSelector
	}
	return nil
}

func budgetedPods(o *Object) *metav1.LabelSelector {
	if budget, ok := o.Typed.(*policyv1.PodDisruptionBudget); ok {
		return budget.Spec.Selector
	}
	// One of another API version may select anything.
	return &metav1.LabelSelector{}
}

func (c *Container) probesAlike() bool {
	liveness, readiness := c.Spec.LivenessProbe, c.Spec.ReadinessProbe
	return liveness != nil && readiness != nil && reflect.DeepEqual(liveness.ProbeHandler, readiness.ProbeHandler) &&
		!c.pod.object.unknownAt(c.At.field.Key("livenessProbe")) && !c.pod.object.unknownAt(c.At.field.Key("readinessProbe"))
}

const helmHook = "helm.sh/hook"

func (o *Object) isManaged() bool {
	return o.origin != nil || o.Annotations[helmHook] != "" || o.Annotations["argocd.argoproj.io/hook"] != "" ||
		o.text("metadata.ownerReferences.name") != ""
}

func (c *Cluster) hasDefaultToken(pod *Pod) bool {
	o, spec := pod.object, pod.Spec
	for _, name := range []string{spec.ServiceAccountName, spec.DeprecatedServiceAccount} {
		if name != "" && name != "default" {
			return false
		}
	}
	if o.origin != nil || o.unknownAt(pod.At.field.Key("serviceAccountName")) {
		return false
	}
	mounted := spec.AutomountServiceAccountToken
	if found, _ := c.find(o, serviceAccountKind, o.Namespace, "default"); mounted == nil && found != nil {
		if account, ok := found.Typed.(*corev1.ServiceAccount); ok {
			mounted = account.AutomountServiceAccountToken
		}
	}
	return mounted == nil || *mounted
}

// violationsByLevel gives each fault to the lowest level that forbids it.
func (p *Pod) violationsByLevel() (baseline, restricted []SecurityViolation) {
	version := api.MajorMinorVersion(1, p.World.KubernetesMinor)
	restricted = p.securityViolations(api.LevelVersion{Level: api.LevelRestricted, Version: version})
	if len(restricted) == 0 {
		return nil, nil
	}
	baseline = p.securityViolations(api.LevelVersion{Level: api.LevelBaseline, Version: version})
	return baseline, slices.DeleteFunc(restricted, func(strict SecurityViolation) bool {
		// One check covers both adding capabilities and not dropping them.
		return !strings.Contains(strict.Detail, "capabilities.drop") &&
			slices.ContainsFunc(baseline, func(basic SecurityViolation) bool { return basic.At.field.Within(strict.At.field) })
	})
}
