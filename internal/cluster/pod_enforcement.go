package cluster

import (
	"slices"

	"k8s.io/pod-security-admission/api"
)

// Enforcement is a level of the Pod Security Standards that a pod's Namespace enforces, and that the pod breaks.
type Enforcement struct {
	Namespace  Governing           `json:"namespace"`
	Level      string              `json:"level"`
	LevelAt    Place               `json:"levelAt"`
	Violations []SecurityViolation `json:"violations"`
}

func (c *Cluster) enforcementOn(p *Pod) *Enforcement {
	o := p.object
	if o.Namespace == "" {
		return nil
	}
	namespace := c.enforcingNamespace(o)
	if namespace == nil {
		return nil
	}
	open := api.LevelVersion{Level: api.LevelPrivileged, Version: api.LatestVersion()}
	levels, invalid := api.PolicyToEvaluate(namespace.Labels, api.Policy{Enforce: open, Audit: open, Warn: open})
	level := levels.Enforce
	if len(invalid) > 0 || level.Level == api.LevelPrivileged {
		return nil
	}
	if server := api.MajorMinorVersion(1, c.world.KubernetesMinor); server.Older(level.Version) {
		level.Version = server
	}
	violations := slices.DeleteFunc(p.securityViolations(level), func(v SecurityViolation) bool {
		_, _, own := v.At.Written("")
		return !own
	})
	if len(violations) == 0 {
		return nil
	}
	return &Enforcement{
		Namespace: c.governing(namespace, o), Level: string(level.Level),
		LevelAt: namespace.At.in("metadata.labels").key(api.EnforceLevelLabel), Violations: violations,
	}
}

// enforcingNamespace returns nil if the Namespace enforces nothing, or if a definition that is as near disagrees.
func (c *Cluster) enforcingNamespace(o *Object) *Object {
	definitions := uncrowded(c.byName[objectKey{kind: namespaceKind, name: o.Namespace}])
	if !slices.ContainsFunc(definitions, func(n *Object) bool { return n.Labels[api.EnforceLevelLabel] != "" }) {
		return nil
	}
	nearest, _ := c.find(o, namespaceKind, "", o.Namespace)
	disagrees := func(other *Object) bool {
		return other.Labels[api.EnforceLevelLabel] != nearest.Labels[api.EnforceLevelLabel] && c.rank(o, other, "") >= c.rank(o, nearest, "")
	}
	unrelated := c.realmOf(o).folder != "" && !sameFolder(o, nearest)
	if nearest.partial() || !c.together(o, nearest) || unrelated || slices.ContainsFunc(definitions, disagrees) {
		return nil
	}
	return nearest
}
