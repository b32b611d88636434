package cluster

import (
	"maps"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/runtime/schema"
	resourcehelper "k8s.io/component-helpers/resource"
)

var limitRangeKind = schema.GroupKind{Kind: "LimitRange"}

// LimitBreach is a request or limit that a LimitRange does not allow.
type LimitBreach struct {
	Range Governing `json:"range"`
	// Holder is the title of the container, pod or claim.
	Holder   string `json:"holder"`
	At       Place  `json:"at"`
	Resource string `json:"resource"`
	// Use is request, limit or ratio. Value is empty when none is stated.
	Use   string `json:"use"`
	Value string `json:"value"`
	// Bound is the LimitRange's field: min, max, maxLimitRequestRatio or default.
	Bound     string `json:"bound"`
	Allowed   string `json:"allowed"`
	AllowedAt Place  `json:"allowedAt"`
}

// admittedPod has the requests and limits of a pod once the server has filled in its defaults.
type admittedPod struct {
	corev1.Pod
	// resources holds those of each of the template's containers, in their order.
	resources []corev1.ResourceRequirements
	// unsure is set when it may get defaults that are not shown here.
	unsure bool
}

// admitted returns nil for a pod whose resources are not known, or are a mistake that has its own finding.
func (c *Cluster) admitted(p *Pod) *admittedPod {
	o := p.object
	if o.partial() || o.unknownAt(p.At.in("resources").field) || p.resizedByAutoscaler() {
		return nil
	}
	ranges := c.governorsOf(o, limitRangeKind)
	a := &admittedPod{unsure: c.world.Incomplete || c.possibleLimitRanges(o) > len(ranges)}
	for _, container := range p.Containers {
		if o.unknownAt(container.At.in("resources").field) || slices.ContainsFunc(container.OddQuantities, (*OddQuantity).decides) {
			return nil
		}
		resources := requestingLimits(container.Spec.Resources)
		a.fill(&resources, ranges)
		a.resources = append(a.resources, resources)
		made := corev1.Container{Name: container.Name, Resources: resources, RestartPolicy: container.Spec.RestartPolicy}
		if container.Role == Main {
			a.Spec.Containers = append(a.Spec.Containers, made)
		} else {
			a.Spec.InitContainers = append(a.Spec.InitContainers, made)
		}
	}
	if p.Spec.Resources != nil {
		a.Spec.Resources = p.Spec.Resources.DeepCopy()
		a.Spec.Resources.Requests = withDefaults(withDefaults(a.Spec.Resources.Requests, a.requests()), p.Spec.Resources.Limits)
	}
	return a
}

// decides reports whether the quantity is enough by itself to keep a pod from running.
func (q *OddQuantity) decides() bool {
	return q.TooMuch && q.Reserved || q.Resource != string(corev1.ResourceCPU) && !q.TooMuch && q.Use == limitUse
}

func (c *Cluster) possibleLimitRanges(o *Object) int {
	if o.Namespace == "" {
		return len(c.byKind[limitRangeKind])
	}
	return len(c.inNamespace(limitRangeKind, o.Namespace)) + len(c.inNamespace(limitRangeKind, ""))
}

// requestingLimits returns a copy in which a limit stands in for a missing request.
func requestingLimits(stated corev1.ResourceRequirements) corev1.ResourceRequirements {
	return corev1.ResourceRequirements{Limits: maps.Clone(stated.Limits), Requests: withDefaults(maps.Clone(stated.Requests), stated.Limits)}
}

func withDefaults(list, defaults corev1.ResourceList) corev1.ResourceList {
	for name, amount := range defaults {
		if _, stated := list[name]; !stated {
			if list == nil {
				list = corev1.ResourceList{}
			}
			list[name] = amount
		}
	}
	return list
}

// fill applies the defaults. The server takes several LimitRanges in no fixed order.
func (a *admittedPod) fill(resources *corev1.ResourceRequirements, ranges []*Object) {
	for _, limitRange := range ranges {
		for _, item := range slices.Backward(limitItems(limitRange)) {
			if item.Type == corev1.LimitTypeContainer {
				resources.Limits = withDefaults(resources.Limits, item.Default)
				resources.Requests = withDefaults(resources.Requests, item.DefaultRequest)
			}
		}
	}
}

func (a *admittedPod) requests() corev1.ResourceList {
	return resourcehelper.PodRequests(&a.Pod, resourcehelper.PodResourcesOptions{})
}

func (a *admittedPod) limits() corev1.ResourceList {
	return resourcehelper.PodLimits(&a.Pod, resourcehelper.PodResourcesOptions{})
}

func limitItems(o *Object) []corev1.LimitRangeItem {
	if typed, ok := o.Typed.(*corev1.LimitRange); ok {
		return typed.Spec.Limits
	}
	return nil
}

// limitCheck holds one object to one item of a LimitRange.
type limitCheck struct {
	object     *Object
	limitRange Governing
	item       corev1.LimitRangeItem
	itemAt     Place
	// unsure is set when defaults that are not shown may supply what is missing.
	unsure bool
}

func (c *Cluster) checkLimitRanges(o *Object) {
	if o.pod == nil && len(o.Claims) == 0 {
		return
	}
	ranges := c.governorsOf(o, limitRangeKind)
	var pod *admittedPod
	if o.pod != nil && len(ranges) > 0 {
		pod = c.admitted(o.pod)
	}
	if pod != nil && !pod.unsure && len(ranges) == 1 && c.governing(ranges[0], o).Certain {
		o.pod.joinDefaultMemory(pod, ranges[0])
	}
	for _, limitRange := range ranges {
		for i, item := range limitItems(limitRange) {
			check := limitCheck{o, c.governing(limitRange, o), item, limitRange.At.in("spec.limits").item(i), pod != nil && pod.unsure}
			check.limitRange.Certain = check.limitRange.Certain && len(ranges) == 1
			check.run(pod)
		}
	}
}

func (l limitCheck) run(pod *admittedPod) {
	o := l.object
	switch {
	case l.item.Type == corev1.LimitTypePersistentVolumeClaim:
		for _, claim := range o.Claims {
			if !claim.vague && len(o.OddQuantities) == 0 {
				requests := claim.Spec.Resources.Requests
				l.bounds(claim.Title, claim.At.in("spec.resources"), corev1.ResourceRequirements{Requests: requests})
			}
		}
	case pod == nil:
	case l.item.Type == corev1.LimitTypePod:
		l.bounds("each pod of "+o.Title, o.pod.At.in("containers").item(0).in("resources"),
			corev1.ResourceRequirements{Requests: pod.requests(), Limits: pod.limits()})
	case l.item.Type == corev1.LimitTypeContainer:
		for i, container := range o.pod.Containers {
			l.bounds(container.Title, container.At.in("resources"), pod.resources[i])
			l.defaultLimits(container, pod.resources[i])
		}
	}
}

// bounds follows the LimitRanger admission plugin.
func (l limitCheck) bounds(holder string, at Place, resources corev1.ResourceRequirements) {
	for _, name := range slices.Sorted(maps.Keys(l.item.Min)) {
		if request, stated := resources.Requests[name]; !stated || request.Cmp(l.item.Min[name]) < 0 {
			l.add(holder, at, name, requestUse, resources.Requests, "min", l.item.Min)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(l.item.Max)) {
		limit, limited := resources.Limits[name]
		request := resources.Requests[name]
		switch most := l.item.Max[name]; {
		case l.item.Type != corev1.LimitTypePersistentVolumeClaim && (!limited || limit.Cmp(most) > 0):
			l.add(holder, at, name, limitUse, resources.Limits, "max", l.item.Max)
		case request.Cmp(most) > 0:
			l.add(holder, at, name, requestUse, resources.Requests, "max", l.item.Max)
		}
	}
	if l.item.Type != corev1.LimitTypePersistentVolumeClaim {
		l.ratios(holder, at, resources)
	}
}

func (l limitCheck) ratios(holder string, at Place, resources corev1.ResourceRequirements) {
	const bound = "maxLimitRequestRatio"
	for _, name := range slices.Sorted(maps.Keys(l.item.MaxLimitRequestRatio)) {
		limit, request, most := resources.Limits[name], resources.Requests[name], l.item.MaxLimitRequestRatio[name]
		switch {
		case limit.IsZero():
			l.add(holder, at, name, limitUse, nil, bound, l.item.MaxLimitRequestRatio)
		case request.IsZero():
			l.add(holder, at, name, requestUse, nil, bound, l.item.MaxLimitRequestRatio)
		default:
			if ratio := float64(limit.MilliValue()) / float64(request.MilliValue()) * 1000; ratio > float64(most.MilliValue()) {
				ratios := corev1.ResourceList{name: *resource.NewMilliQuantity(int64(ratio), resource.DecimalSI)}
				l.add(holder, at, name, "ratio", ratios, bound, l.item.MaxLimitRequestRatio)
			}
		}
	}
}

// defaultLimits finds the requests above a limit that the container is given, which fail the pod's validation.
func (l limitCheck) defaultLimits(container *Container, resources corev1.ResourceRequirements) {
	for _, name := range slices.Sorted(maps.Keys(l.item.Default)) {
		_, stated := container.Spec.Resources.Limits[name]
		if request := resources.Requests[name]; !stated && !l.unsure && request.Cmp(l.item.Default[name]) > 0 && request.Cmp(resources.Limits[name]) > 0 {
			l.add(container.Title, container.At.in("resources"), name, requestUse, resources.Requests, "default", l.item.Default)
		}
	}
}

// add records the first breach for each holder and resource.
func (l limitCheck) add(holder string, at Place, name corev1.ResourceName, use string, values corev1.ResourceList, bound string, allowed corev1.ResourceList) {
	breaches := &l.object.Scheduling.LimitBreaches
	value, stated := values[name]
	if !stated && l.unsure || slices.ContainsFunc(*breaches, func(b *LimitBreach) bool { return b.Holder == holder && b.Resource == string(name) }) {
		return
	}
	section := "limits"
	if use == requestUse {
		section = "requests"
	}
	breach := &LimitBreach{
		Range: l.limitRange, Holder: holder, At: at.key(section).key(string(name)), Resource: string(name), Use: use,
		Bound: bound, Allowed: amountText(allowed[name]), AllowedAt: l.itemAt.key(bound).key(string(name)),
	}
	if stated {
		breach.Value = amountText(value)
	}
	*breaches = append(*breaches, breach)
}

// amountText writes 1500m as 1.5, which also suits a ratio.
func amountText(amount resource.Quantity) string {
	if milli := amount.MilliValue(); milli > 1000 && milli < 1e6 && milli%1000 != 0 {
		return strconv.FormatFloat(float64(milli)/1000, 'f', -1, 64)
	}
	return amount.String()
}
