package cluster

import (
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
)

// This file finds what the bundle's own programs may create or fetch, which no reference shows.

// creatableResources returns the resources that some role here may create.
func (c *Cluster) creatableResources() map[string]bool {
	resources := map[string]bool{}
	for _, o := range c.objects {
		for _, rule := range rulesOf(o) {
			if slices.Contains(rule.Verbs, "create") || slices.Contains(rule.Verbs, rbacv1.VerbAll) {
				for _, resource := range rule.Resources {
					resources[resource] = true
				}
			}
		}
	}
	return resources
}

func rulesOf(role *Object) []rbacv1.PolicyRule {
	switch typed := role.Typed.(type) {
	case *rbacv1.Role:
		return typed.Rules
	case *rbacv1.ClusterRole:
		return typed.Rules
	}
	return nil
}

func (c *Cluster) mentionedWords() map[string]bool {
	words := map[string]bool{}
	add := func(texts ...string) {
		for _, text := range texts {
			for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !isNameRune(r) }) {
				words[word] = true
			}
		}
	}
	for _, pod := range c.pods {
		for _, container := range pod.Containers {
			add(container.Spec.Command...)
			add(container.Spec.Args...)
			for _, variable := range container.Spec.Env {
				add(variable.Value)
			}
		}
	}
	for _, o := range c.objects {
		for key, value := range o.Annotations {
			if !strings.HasSuffix(key, "last-applied-configuration") {
				add(value)
			}
		}
		add(o.texts("rules.resourceNames")...)
		// A custom resource may name objects in fields that the table does not know.
		if o.source.NoSchema || strings.Contains(o.Group, ".") && !strings.HasSuffix(o.Group, ".k8s.io") && !referencesAllKnown(o) {
			add(string(o.source.Document.JSON))
		}
	}
	return words
}

func isNameRune(r rune) bool { return r == '-' || r >= 'a' && r <= 'z' || r >= '0' && r <= '9' }
