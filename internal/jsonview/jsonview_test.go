package jsonview

import (
	"reflect"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podlint/podlint/internal/fieldpath"
)

func TestEachReadsTypedAndUnstructuredAlike(t *testing.T) {
	typed := &corev1.Pod{Spec: corev1.PodSpec{Volumes: []corev1.Volume{
		{Name: "empty"},
		{VolumeSource: corev1.VolumeSource{Secret: &corev1.SecretVolumeSource{SecretName: "tls"}}},
	}}}
	loose := &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{"volumes": []any{
		map[string]any{"secret": nil},
		map[string]any{"secret": map[string]any{"secretName": "tls"}},
	}}}}
	for _, object := range []any{typed, loose} {
		var got []string
		ParsePattern("spec.volumes.secret.secretName").Each(Unwrap(reflect.ValueOf(object)), "", func(v reflect.Value, at fieldpath.Path) {
			got = append(got, string(at)+"="+v.String())
		})
		if want := []string{"spec.volumes[1].secret.secretName=tls"}; !slices.Equal(got, want) {
			t.Errorf("%T: got %v, want %v", object, got, want)
		}
	}
}

func TestEmptyValuesAreAbsent(t *testing.T) {
	value := reflect.ValueOf(struct {
		Text    string   `json:"text"`
		Flag    bool     `json:"flag"`
		List    []string `json:"list"`
		Count   int      `json:"count"`
		Port    int      `json:"port,omitempty"`
		Pointer *bool    `json:"pointer"`
	}{List: []string{}, Pointer: new(false)})
	for name, want := range map[string]bool{"text": false, "flag": false, "list": false, "count": true, "port": false, "pointer": true} {
		if got := Child(value, name).IsValid(); got != want {
			t.Errorf("%s: present = %v", name, got)
		}
	}
}

func TestType(t *testing.T) {
	text := reflect.TypeFor[string]()
	for pattern, want := range map[string]reflect.Type{"spec.containers.name": text, "spec.container.name": nil, "metadata.labels.any": text} {
		if got := ParsePattern(pattern).Type(reflect.TypeFor[corev1.Pod]()); got != want {
			t.Errorf("%s: %v, want %v", pattern, got, want)
		}
	}
}
