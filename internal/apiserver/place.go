package apiserver

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podlint/podlint/internal/fieldpath"
)

// cause is one of the server's errors, at the field that the user wrote.
type cause struct {
	*field.Error
	// field is a path in the mended tree. If written is false, it is where the field is missing.
	field   fieldpath.Path
	written bool
	// key is set when the fault is in the field's key.
	key bool
	// value is the refused value, if that is a scalar.
	value string
}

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
	{"Ingress", "annotations", "metadata.annotations"},
	{"EndpointSlice", "spec.addressType", "addressType"},
}

// place finds what an error is about. The server names fields of its internal
// types, leaves out indexes, and blames a map for one of its entries.
func (r *review) place(err *field.Error) cause {
	c := cause{Error: err}
	c.value, _ = scalarText(err.BadValue)
	steps := r.externalPath(err.Field).Steps()
	var value any = r.written()
	for len(steps) > 0 {
		path, below, used := descend(c.field, value, steps, c.value)
		if below == nil {
			break
		}
		c.field, value, steps = path, below, steps[used:]
	}
	c.written = len(steps) == 0
	if c.written && isScalar(value) {
		c.key = c.value != "" && c.value == lastKey(c.field) && c.value != fmt.Sprint(value)
		if c.value == "" || c.key || c.Type != field.ErrorTypeInvalid || sameValue(c.value, fmt.Sprint(value)) {
			return c
		}
		// It may quote the value of a neighbour, which is then the one at fault.
		parent, _ := lookup(r.written(), c.field.Parent())
		if !strings.Contains(c.Detail, "greater than") {
			c.narrow(c.field.Parent(), parent)
		}
		return c
	}
	if c.value != "" && c.value != "0" && c.Type != field.ErrorTypeRequired {
		if c.narrow(c.field, value) {
			return c
		}
		if c.value == r.object.Document.Name { // Labels are made from it.
			c.field, c.written = "metadata.name", true
			return c
		}
	}
	c.field = c.field.Join(fieldpath.FromSteps(steps))
	return c
}

func (r *review) externalPath(internal string) fieldpath.Path {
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
			return fieldpath.Path(moved.external).Join(below)
		}
	}
	switch {
	case r.kind.name == "Secret" && path.Within("data"):
		plain := "stringData" + path[len("data"):]
		if _, written := lookup(r.written(), plain); written {
			return plain
		}
	case r.kind.name == "HorizontalPodAutoscaler" && r.kind.version == "v1" && path.Within("spec.metrics"):
		return "spec.targetCPUUtilizationPercentage"
	}
	return path
}

// descend takes the first steps of a path, and returns how many it used. The value is nil if they lead nowhere.
func descend(path fieldpath.Path, value any, steps []fieldpath.Step, refused string) (fieldpath.Path, any, int) {
	step := steps[0]
	switch value := value.(type) {
	case []any:
		if step.IsIndex {
			return path.Index(step.Index), child(value, step), 1
		}
		i := itemWith(value, fieldpath.FromSteps(steps), refused)
		return path.Index(i), child(value, fieldpath.Step{Index: i, IsIndex: true}), 0
	case map[string]any:
		key := ""
		for used, step := range steps { // A key with dots in it reads as several steps.
			if step.IsIndex {
				step.Key = strconv.Itoa(step.Index)
			}
			if key += step.Key; value[key] != nil {
				return path.Key(key), value[key], used + 1
			}
			key += "."
		}
		for below, entry := range children(path, value) {
			if strings.EqualFold(lastKey(below), step.Key) {
				return below, entry, 1
			}
		}
	}
	return path, nil, 0
}

// itemWith picks the item of a list that an error with no index is about: the
// one whose field has the refused value, else the first to have that field.
func itemWith(items []any, below fieldpath.Path, refused string) int {
	first := -1
	for i, item := range items {
		value, written := lookup(item, below)
		switch {
		case (written && fmt.Sprint(value) == refused) || (!written && refused == "" && first < 0 && i == len(items)-1):
			return i
		case written && first < 0:
			first = i
		}
	}
	return max(first, 0)
}

// narrow moves the cause to the key or the scalar, below a field, that is the refused value.
func (c *cause) narrow(path fieldpath.Path, value any) bool {
	entries, _ := value.(map[string]any)
	if _, isKey := entries[c.value]; isKey && !strings.Contains(c.Detail, "valid label must") {
		c.field, c.written, c.key = path.Key(c.value), true, true
		return true
	}
	// "must be less than or equal to memory limit" is about that resource, whichever others have the same amount.
	found := false
	for below, text := range texts(path, value) {
		if sameValue(c.value, text) && (!found || c.Type == field.ErrorTypeDuplicate || strings.Contains(c.Detail, " "+lastKey(below)+" ")) {
			c.field, c.written, found = below, true, true
		}
	}
	return found
}

// sameValue allows for the server having put a quantity in its canonical form.
func sameValue(refused, written string) bool {
	if refused == written || hasHugeExponent([]byte(written)) {
		return refused == written
	}
	amount, err := resource.ParseQuantity(written)
	return err == nil && amount.String() == refused
}

// scalarText returns a refused value as text, and whether it is a string.
func scalarText(refused any) (text string, isString bool) {
	value := reflect.Indirect(reflect.ValueOf(refused))
	if !value.IsValid() {
		return "", false
	}
	switch known := value.Interface().(type) {
	case intstr.IntOrString:
		return known.String(), known.Type == intstr.String
	case resource.Quantity:
		return known.String(), true
	}
	if value.Kind() == reflect.String {
		return value.String(), true
	}
	if value.CanInt() || value.CanUint() || value.CanFloat() || value.Kind() == reflect.Bool {
		return fmt.Sprint(value.Interface()), false
	}
	return "", false
}
