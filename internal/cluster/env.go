package cluster

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"

	"github.com/podlint/podlint/internal/image"
)

// Environment is what the manifests put in a container's environment.
type Environment struct {
	// Env holds the variables of envFrom and then of env. Of two with one name, the later wins.
	Env []*Variable `json:"env"`
	// EnvOpen is set when an envFrom that cannot be read may add any other.
	EnvOpen bool `json:"envOpen"`
}

// Variable is one environment variable.
type Variable struct {
	Name string `json:"name"`
	// Value is nil when it is unknown or comes from a Secret. A part that is unknown reads ${NAME}.
	Value *string `json:"value"`
	// From is "value", "ConfigMap", "Secret" or "pod".
	From string `json:"from"`
	// At is the item of env or envFrom.
	At Place `json:"at"`
	// ValueAt is where the value is written, if it is in the bundle.
	ValueAt Place

	content  string
	presence image.Presence
}

func (c *Cluster) environmentOf(container *Container) Environment {
	var e Environment
	owner := container.pod.object
	for i, source := range container.Spec.EnvFrom {
		kind, name := configMapKind, ""
		if source.ConfigMapRef != nil {
			name = source.ConfigMapRef.Name
		} else if source.SecretRef != nil {
			kind, name = secretKind, source.SecretRef.Name
		}
		entries, complete := c.dataOf(owner, kind, name)
		e.EnvOpen = e.EnvOpen || !complete
		at := container.At.in("envFrom").item(i)
		for _, entry := range entries {
			e.Env = append(e.Env, (&Variable{Name: source.Prefix + entry.key, From: kind.Kind, At: at}).take(entry))
		}
	}
	envAt := container.At.in("env")
	for i, spec := range container.Spec.Env {
		e.Env = append(e.Env, c.variableOf(owner, spec, envAt.item(i), &e))
	}
	e.EnvOpen = e.EnvOpen || slices.Contains(owner.source.Unknown, envAt.field)
	return e
}

func (c *Cluster) variableOf(owner *Object, spec corev1.EnvVar, at Place, earlier *Environment) *Variable {
	v := &Variable{Name: spec.Name, From: "pod", At: at, presence: image.Opaque}
	fromKey := func(kind schema.GroupKind, name, key string, optional *bool) *Variable {
		v.From = kind.Kind
		entries, complete := c.dataOf(owner, kind, name)
		if entry, found := findEntry(entries, key); found {
			return v.take(entry)
		}
		if ptr.Deref(optional, false) {
			v.presence = image.Possible
			if complete {
				v.presence = image.Absent
			}
		}
		return v
	}
	switch from := spec.ValueFrom; {
	case from == nil:
		v.From = "value"
		valueAt := at.in("value")
		return v.take(entry{value: expand(spec.Value, earlier.expansion), at: valueAt, known: !owner.unknownAt(valueAt.field)})
	case from.ConfigMapKeyRef != nil:
		return fromKey(configMapKind, from.ConfigMapKeyRef.Name, from.ConfigMapKeyRef.Key, from.ConfigMapKeyRef.Optional)
	case from.SecretKeyRef != nil:
		return fromKey(secretKind, from.SecretKeyRef.Name, from.SecretKeyRef.Key, from.SecretKeyRef.Optional)
	}
	return v
}

func (v *Variable) take(e entry) *Variable {
	v.ValueAt, v.content, v.presence = e.at, e.value, image.Opaque
	if e.known && !strings.Contains(e.value, "${") {
		v.presence = image.Known
	}
	if e.known && !e.secret {
		v.Value = &v.content
	}
	return v
}

// variable returns the definition of a name that wins, or nil.
func (e *Environment) variable(name string) *Variable {
	for _, v := range slices.Backward(e.Env) {
		if v.Name == name && v.presence != image.Absent {
			return v
		}
	}
	return nil
}

// expansion returns what $(name) becomes. A value that is unknown or secret becomes ${name},
// which reads as an unknown value both to people and to the shell parser.
func (e *Environment) expansion(name string) (string, bool) {
	switch v := e.variable(name); {
	case v == nil:
		return "", false
	case v.Value != nil:
		return *v.Value, true
	}
	return "${" + name + "}", true
}

// getenv returns a variable as the process sees it, the image's own included.
// The value may be a Secret's, and must then never reach a fact or a message.
func (c *Container) getenv(name string) (string, image.Presence) {
	if v := c.variable(name); v != nil {
		return v.content, v.presence
	}
	if c.EnvOpen {
		return "", image.Possible
	}
	if c.Image.Config != nil {
		for _, setting := range c.Image.Config.Env {
			if key, value, _ := strings.Cut(setting, "="); key == name {
				return value, image.Known
			}
		}
	}
	return "", image.Absent
}

func (c *Container) isSecret(name string) bool {
	v := c.variable(name)
	return v != nil && v.From == secretKind.Kind
}

// publicEnv returns a variable whose value is known and no secret.
func (c *Container) publicEnv(name string) (string, bool) {
	if v := c.variable(name); v != nil && v.Value == nil {
		return "", false
	}
	value, presence := c.getenv(name)
	return value, presence == image.Known
}

// expand replaces $(NAME) as the kubelet does: $$ is one $, and a name that is not defined stays as written.
func expand(text string, lookup func(name string) (string, bool)) string {
	if !strings.Contains(text, "$") {
		return text
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, "$")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		replacement := "$"
		text = strings.TrimPrefix(after, "$")
		if end := strings.IndexByte(after, ')'); strings.HasPrefix(after, "(") && end > 0 {
			replacement, text = "$"+after[:end+1], after[end+1:]
			if value, defined := lookup(after[1:end]); defined {
				replacement = value
			}
		}
		out.WriteString(replacement)
	}
}
