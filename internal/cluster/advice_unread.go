package cluster

import (
	"iter"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// markUnreadConfig sets Unread on the ConfigMaps and Secrets for which the files show no reader.
func (c *Cluster) markUnreadConfig() {
	if c.world.Incomplete {
		return
	}
	inhabited, meant := namespaceSet{}, map[*Identity]bool{}
	for _, o := range c.objects {
		if o.partial() {
			return
		}
		if o.pod != nil {
			inhabited[o.Namespace] = true
		}
		for _, reference := range o.References {
			if reference.Miss != nil {
				meant[reference.Miss.Nearest] = true
			}
		}
	}
	words := c.wordsOfSettings()
	for _, kind := range []schema.GroupKind{configMapKind, secretKind} {
		readers := c.namespacesReading(strings.ToLower(kind.Kind) + "s")
		for _, o := range c.byKind[kind] {
			o.Unread = inhabited[o.Namespace] && !readers.mayHave(o.Namespace) && !meant[&o.Identity] &&
				!o.isManaged() && !isReplicated(o) && !c.mayBeNamed(o, words)
		}
	}
}

// mayBeNamed reports whether anything refers to the object or a twin of it, or has its name in a setting.
func (c *Cluster) mayBeNamed(o *Object, words map[string]bool) bool {
	twins := c.candidates(o.key())
	if hasPlaceholder(o.Name) || len(twins) > crowd || slices.ContainsFunc(twins, func(twin *Object) bool { return !twin.unused() }) {
		return true
	}
	for word := range nameWords(o.Name) {
		if !words[word] && !c.mentioned()[word] {
			return false
		}
	}
	return true
}

// wordsOfSettings returns the words of the places, beyond those of mentionedWords, that may name a ConfigMap or Secret.
func (c *Cluster) wordsOfSettings() map[string]bool {
	words := map[string]bool{}
	add := func(text string) {
		for word := range nameWords(text) {
			words[word] = true
		}
	}
	for _, o := range c.objects {
		if config, ok := o.Typed.(*corev1.ConfigMap); ok {
			for _, value := range config.Data {
				add(value)
			}
			continue
		}
		for _, name := range o.texts("secrets.name") {
			add(name)
		}
		if o.pod != nil {
			for _, value := range o.pod.Annotations {
				add(value)
			}
		} else if o.groupKind() == storageClassKind || o.groupKind() == volumeKind || strings.Contains(o.Group, ".") && o.Group != rbacv1.GroupName {
			add(string(o.source.Document.JSON))
		}
	}
	return words
}

func nameWords(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return !isNameRune(r) })
}

// namespacesReading returns the namespaces with an account that may fetch the resource from the API.
func (c *Cluster) namespacesReading(resource string) namespaceSet {
	reads := func(r *Reference) bool {
		// A role that is not here may allow anything.
		return r.Use == "role" && (r.target == nil || slices.ContainsFunc(rulesOf(r.target), func(rule rbacv1.PolicyRule) bool {
			return slices.Contains(rule.Resources, resource) || slices.Contains(rule.Resources, rbacv1.ResourceAll)
		}))
	}
	readers := namespaceSet{}
	for _, binding := range c.objects {
		if !slices.ContainsFunc(binding.References, reads) {
			continue
		}
		if !binding.source.ClusterScoped {
			readers[binding.Namespace] = true
		}
		for _, reference := range binding.References {
			if reference.Use == "subject" {
				readers[reference.Namespace] = true
			}
		}
	}
	return readers
}
