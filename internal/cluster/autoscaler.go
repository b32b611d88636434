package cluster

import (
	"cmp"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	autoscalingv1 "k8s.io/api/autoscaling/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/podlint/podlint/internal/jsonview"
	"github.com/podlint/podlint/internal/loader"
)

const (
	scaleTargetUse = "scaleTarget"
	hpaKindName    = "HorizontalPodAutoscaler"
	kedaKindName   = "ScaledObject"
)

// AutoscalerBreaks holds the facts of a HorizontalPodAutoscaler, or of KEDA's ScaledObject, which makes one.
type AutoscalerBreaks struct {
	// Unmeasured lists the metrics that are a share of a request which the target does not state.
	Unmeasured []*Unmeasured `json:"unmeasured"`
	// Unscaled is set when it cannot change its target's replicas.
	Unscaled *Unscaled `json:"unscaled"`
}

// Unmeasured is a utilisation metric that cannot be computed.
type Unmeasured struct {
	MetricAt Place     `json:"metricAt"`
	Resource string    `json:"resource"`
	Target   *Identity `json:"target"`
	// Container is the one that the metric names, if any, and Absent is set when the pod has none of that name.
	Container string `json:"container"`
	Absent    bool   `json:"absent"`
	// Lacking names the containers without the request, and At is the first of them.
	Lacking []string `json:"lacking"`
	At      Place    `json:"at"`
	// NamespaceHere is set when the files make the namespace, so that no LimitRange is likely to be in it.
	NamespaceHere bool `json:"namespaceHere"`
}

// Unscaled is why an autoscaler has no effect.
type Unscaled struct {
	// Cause is "kind" for a target that has no replicas, "rival" for an earlier autoscaler on it, or "zero".
	Cause  string `json:"cause"`
	Target string `json:"target"`
	// At is the rival, or the target's replicas.
	At    Place     `json:"at"`
	Rival *Identity `json:"rival"`
	// Apart is set when the rival is in another plain file, and so may be an alternative.
	Apart bool `json:"apart"`
}

// utilisation is a metric that is measured against a request.
type utilisation struct {
	resource  corev1.ResourceName
	container string
	at        Place
}

var kindsWithoutScale = []string{"DaemonSet.apps", "Job.batch", "CronJob.batch", "Pod", "Service"}

func scalesReplicas(r *Reference) bool {
	return r.Use == scaleTargetUse && (r.from.Kind == hpaKindName || r.from.Kind == kedaKindName)
}

func (c *Cluster) checkAutoscaler(o *Object) {
	i := slices.IndexFunc(o.References, scalesReplicas)
	if i < 0 {
		return
	}
	r := o.References[i]
	if slices.Contains(kindsWithoutScale, r.key().kind.String()) {
		o.Scheduling.Unscaled = &Unscaled{Cause: "kind", Target: title(r.Kind, r.Name)}
		return
	}
	if r.Target == nil || !r.Certain || r.target.pod == nil {
		return
	}
	o.Scheduling.Unscaled = c.unscaled(o, r.target)
	for _, metric := range utilisationsOf(o) {
		if unmeasured := c.unmeasured(r.target.pod, metric); unmeasured != nil {
			o.Scheduling.Unmeasured = append(o.Scheduling.Unmeasured, unmeasured)
		}
	}
}

func (c *Cluster) unscaled(o, target *Object) *Unscaled {
	for _, r := range firstFew(target.referrers) {
		rival := r.from
		if rival.id < o.id && scalesReplicas(r) && r.Certain && c.appliedAsOne(o, rival) && c.runBoth(o, rival) {
			apart := c.Bundle.Renderer == loader.Plain && !sameFile(o, rival)
			return &Unscaled{Cause: "rival", Target: target.Title, At: r.At, Rival: &rival.Identity, Apart: apart}
		}
	}
	if least, _ := fewestReplicas(o); o.Kind == hpaKindName && least > 0 && target.pod.Replicas == 0 && len(target.referrers) == 1 {
		return &Unscaled{Cause: "zero", Target: target.Title, At: target.pod.ReplicasAt}
	}
	return nil
}

// runBoth is false for two forms of one autoscaler, and where KEDA takes over the other.
func (c *Cluster) runBoth(a, b *Object) bool {
	const transfer = "scaledobject.keda.sh/transfer-hpa-ownership"
	return a.key() != b.key() && a.Annotations[transfer] == "" && b.Annotations[transfer] == "" && c.together(a, b)
}

func utilisationsOf(o *Object) []utilisation {
	var found []utilisation
	switch typed := o.Typed.(type) {
	case *autoscalingv1.HorizontalPodAutoscaler:
		if typed.Spec.TargetCPUUtilizationPercentage != nil || typed.Annotations["autoscaling.alpha.kubernetes.io/metrics"] == "" {
			found = append(found, utilisation{corev1.ResourceCPU, "", o.At.in("spec.targetCPUUtilizationPercentage")})
		}
	case *autoscalingv2.HorizontalPodAutoscaler:
		if slices.Contains(o.source.Unknown, "spec.metrics") {
			return nil
		}
		// The controller reads averageValue first, whatever the target's type says.
		for i, metric := range typed.Spec.Metrics {
			at := o.At.in("spec.metrics").item(i)
			if m := metric.Resource; m != nil && m.Target.AverageUtilization != nil && m.Target.AverageValue == nil {
				found = append(found, utilisation{m.Name, "", at.in("resource.name")})
			}
			if m := metric.ContainerResource; m != nil && m.Target.AverageUtilization != nil && m.Target.AverageValue == nil {
				found = append(found, utilisation{m.Name, m.Container, at.in("containerResource.container")})
			}
		}
	case *unstructured.Unstructured:
		triggers, _, _ := unstructured.NestedFieldNoCopy(typed.Object, "spec", "triggers")
		list, _ := triggers.([]any)
		for i, item := range list {
			trigger, _ := item.(map[string]any)
			metadata, _ := trigger["metadata"].(map[string]any)
			name, _ := trigger["type"].(string)
			container, _ := metadata["containerName"].(string)
			if (name == "cpu" || name == "memory") && (trigger["metricType"] == "Utilization" || metadata["type"] == "Utilization") {
				found = append(found, utilisation{corev1.ResourceName(name), container, o.At.in("spec.triggers").item(i).in("type")})
			}
		}
	}
	return found
}

// unmeasured follows the autoscaler's controller, which counts sidecars and not init containers.
func (c *Cluster) unmeasured(p *Pod, metric utilisation) *Unmeasured {
	if hasPlaceholder(metric.container) || hasPlaceholder(string(metric.resource)) || metric.container == "" && p.Spec.Resources != nil {
		return nil
	}
	measured := func(container *Container) bool {
		return container.Role != Init && cmp.Or(metric.container, container.Name) == container.Name
	}
	unstated := func(container *Container) bool {
		_, requested := container.Spec.Resources.Requests[metric.resource]
		_, limited := container.Spec.Resources.Limits[metric.resource]
		return measured(container) && !requested && !limited
	}
	found := Unmeasured{MetricAt: metric.at, Resource: string(metric.resource), Target: p.Owner, Container: metric.container}
	if !slices.ContainsFunc(p.Containers, measured) {
		if len(p.object.source.Unknown) > 0 || p.ports.injected || slices.Contains(injectedContainers, metric.container) {
			return nil
		}
		found.Absent, found.At = true, p.At.in("containers").item(0).in("name")
		return new(found)
	}
	if !slices.ContainsFunc(p.Containers, unstated) {
		return nil
	}
	pod := c.admitted(p)
	if pod == nil || pod.unsure {
		return nil
	}
	for i, container := range slices.Backward(p.Containers) {
		if _, requested := pod.resources[i].Requests[metric.resource]; measured(container) && !requested {
			found.Lacking, found.At = slices.Insert(found.Lacking, 0, container.Name), container.At.in("name")
		}
	}
	if found.Lacking == nil {
		return nil
	}
	found.NamespaceHere = c.definesNamespace(p.object)
	return new(found)
}

// injectedContainers are added by service meshes, often on the strength of a label on the namespace.
var injectedContainers = []string{"istio-proxy", "linkerd-proxy", "kuma-sidecar", "envoy"}

// resizedByAutoscaler reports whether a VerticalPodAutoscaler sets the pod's requests.
func (p *Pod) resizedByAutoscaler() bool {
	return slices.ContainsFunc(firstFew(p.object.referrers), func(r *Reference) bool {
		return r.Use == scaleTargetUse && !scalesReplicas(r) && r.from.text("spec.updatePolicy.updateMode") != "Off"
	})
}

// horizontalScaler returns the autoscaler that decides the workload's replicas, or nil.
func (p *Pod) horizontalScaler() *Object {
	referrers := firstFew(p.object.referrers)
	if i := slices.IndexFunc(referrers, scalesReplicas); i >= 0 {
		return referrers[i].from
	}
	return nil
}

// fewestReplicas returns the fewest pods that an autoscaler keeps, and the field that says so. It is 0 where that is unknown.
func fewestReplicas(scaler *Object) (least int64, at Place) {
	field := "minReplicas"
	if scaler.Kind == kedaKindName {
		field = "minReplicaCount"
	}
	at = scaler.At.in("spec").key(field)
	if value := jsonview.Child(jsonview.Child(scaler.view(), "spec"), field); value.CanInt() && !scaler.partial() && !scaler.unknownAt(at.field) {
		least = value.Int()
	}
	return least, at
}

// steadyPods returns how many pods surely run at all times.
func (p *Pod) steadyPods() int64 {
	if p.passing() || p.Replicas == 0 {
		return 0
	}
	if scaler := p.horizontalScaler(); scaler != nil {
		least, _ := fewestReplicas(scaler)
		return least
	}
	if p.ReplicasAt.field != "" && p.object.unknownAt(p.ReplicasAt.field) {
		return 0
	}
	return int64(p.Replicas)
}

// surgesAt reports whether an update of that many pods stops none until a new one is ready.
func (p *Pod) surgesAt(replicas int64) bool {
	deployment, ok := p.object.Typed.(*appsv1.Deployment)
	if !ok || deployment.Spec.Strategy.RollingUpdate == nil || p.object.unknownAt("spec.strategy") {
		return false
	}
	update := deployment.Spec.Strategy.RollingUpdate
	extra, extraErr := intstr.GetScaledValueFromIntOrPercent(update.MaxSurge, int(replicas), true)
	absent, absentErr := intstr.GetScaledValueFromIntOrPercent(update.MaxUnavailable, int(replicas), false)
	return extraErr == nil && absentErr == nil && extra > 0 && absent == 0
}
